//! What an animation's file is called.

/// The endings that are imported. Text comes first: where it lies beside a compiled file, it is
/// the one being edited.
pub const ENDINGS: &[&str] = &[
    "reanim",
    "reanim.xml",
    "reanim.json",
    "reanim.compiled",
    "reanim.compiled.xml",
    "reanim.compiled.json",
];

/// Converters add their ending to the name that a file had, so these stack up.
const STACKED: &[&str] = &["reanim", "compiled", "xml", "json", "xnb"];

/// `name` without `.ending`, in any letter case.
pub fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, tail) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    stem.strip_suffix('.').filter(|_| tail.eq_ignore_ascii_case(ending))
}

/// `sun` for `game/sun.reanim.compiled.reanim.json`.
pub fn stem(path: &str) -> &str {
    let mut name = path.rsplit('/').next().unwrap_or(path);
    while let Some(shorter) = STACKED.iter().find_map(|ending| strip_ending(name, ending)) {
        name = shorter;
    }
    name
}

/// The [`stem`], if the path has one of [`ENDINGS`].
pub fn animation_name(path: &str) -> Option<&str> {
    ENDINGS.iter().any(|ending| strip_ending(path, ending).is_some()).then(|| stem(path))
}
