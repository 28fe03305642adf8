//! *Parts* are the pictures that only animations use. A game keeps them in a folder named `reanim`.

use crate::paths::{is_named, split};

/// Whether Godot is to see the parts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Parts {
    /// Hides them in a new folder, and leaves one that is there as it is.
    HiddenIfNew,
    Shown,
}

/// The folder named `reanim` that the file is under, unless that is `compiled/reanim`.
pub(crate) fn parts_folder(name: &str) -> Option<&str> {
    let folders = std::iter::successors(Some(split(name).0), |folder| {
        (!folder.is_empty()).then(|| split(folder).0)
    });
    folders
        .filter(|folder| is_named(folder, "reanim") && !is_named(split(folder).0, "compiled"))
        .last()
}
