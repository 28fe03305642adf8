//! Guards a `.import` file against a full disk.

use std::fs;
use std::path::PathBuf;

use super::import_file::{ImportFile, path_of};
use crate::paths;

/// Holds on to a `.import` file as it is. When dropped, puts it back if it has been damaged since.
///
/// Godot replaces that file after each import, and on a full disk leaves it empty or cut short,
/// with the user's settings gone. A hard link keeps the old content, and needs no free space.
pub(super) struct Preserved {
    source: String,
    original: PathBuf,
    link: PathBuf,
}

impl Preserved {
    pub fn new(source: &str) -> Option<Self> {
        let original = paths::on_disk(&path_of(source));
        let link = paths::on_disk(&paths::imported(source, "import-kept"));
        let preserved = Self { source: source.to_owned(), original, link };
        // An editor that was killed may have left a link.
        preserved.release();
        fs::hard_link(&preserved.original, &preserved.link).is_ok().then_some(preserved)
    }

    fn release(&self) {
        let size = |path| fs::metadata(path).ok().map(|metadata| metadata.len());
        let Some(old_size) = size(&self.link) else { return };
        // Most imports leave the file as it was, which saves parsing it.
        let is_damaged = size(&self.original).is_some_and(|new_size| new_size != old_size)
            && ImportFile::load(&self.source).is_none_or(|file| file.importer_name().is_empty());
        let _ = if is_damaged {
            fs::rename(&self.link, &self.original)
        } else {
            fs::remove_file(&self.link)
        };
    }
}

impl Drop for Preserved {
    fn drop(&mut self) {
        self.release();
    }
}
