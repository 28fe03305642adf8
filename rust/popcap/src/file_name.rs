//! The endings of files' names.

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

pub fn has_ending(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| strip_ending(name, ending).is_some())
}
