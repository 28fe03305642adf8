//! What an animation's file is called.

pub use popcap::file_name::{has_ending, stem, strip_ending};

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

/// The [`stem`], if the path has one of [`ENDINGS`].
pub fn animation_name(path: &str) -> Option<&str> {
    has_ending(path, ENDINGS).then(|| stem(path))
}
