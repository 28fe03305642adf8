//! A text animation among the hidden parts gets a copy in `compiled/reanim`, for Godot to see.
//! A hidden note beside the copy has the digest that both had, which tells which has been edited.

use std::path::{Path, PathBuf};

use reanim::file_name::animation_name;
use xxhash_rust::xxh3::xxh3_64;

use crate::parts::parts_folder;
use crate::paths::split;
use crate::{Fault, FileError, disk};

pub(crate) struct VisibleCopy {
    /// The copy's path within the game folder.
    pub name: String,
    original: PathBuf,
    copy: PathBuf,
    note: PathBuf,
}

impl VisibleCopy {
    /// `None` unless `name` is that of an animation among the parts. The copy need not exist.
    pub fn of(folder: &Path, name: &str) -> Option<Self> {
        let parts = parts_folder(name).filter(|_| animation_name(name).is_some())?;
        let copy = format!("{}/compiled/reanim{}", split(parts).0, &name[parts.len()..]);
        let copy_name = copy.trim_start_matches('/').to_owned();
        let copy = folder.join(&copy_name);
        let note = disk::hidden_beside(&copy, "copied");
        Some(Self { name: copy_name, original: folder.join(name), copy, note })
    }

    pub fn exists(&self) -> bool {
        self.note.exists() && self.copy.exists()
    }

    /// Makes the copy, or renews one that has not been edited.
    pub fn refresh(&self) -> Result<(), FileError> {
        if self.copy.exists() && (!self.exists() || self.is_edited(&self.copy)?) {
            return Ok(());
        }
        let bytes = read(&self.original)?;
        disk::write(&self.copy, &bytes).map_err(FileError::on_disk(&self.copy))?;
        disk::write(&self.note, &digest(&bytes)).map_err(FileError::on_disk(&self.note))
    }

    /// The path of the copy if it has been edited, and otherwise that of the original.
    pub fn latest(self) -> Result<PathBuf, FileError> {
        if !self.is_edited(&self.copy)? {
            Ok(self.original)
        } else if self.is_edited(&self.original)? && read(&self.original)? != read(&self.copy)? {
            Err(FileError::on_disk(&self.original)(Fault::BothEdited(self.name)))
        } else {
            Ok(self.copy)
        }
    }

    fn is_edited(&self, path: &Path) -> Result<bool, FileError> {
        Ok(read(&self.note)? != digest(&read(path)?))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    disk::read(path).map_err(FileError::on_disk(path))
}

fn digest(bytes: &[u8]) -> Vec<u8> {
    format!("{:016x}", xxh3_64(bytes)).into()
}
