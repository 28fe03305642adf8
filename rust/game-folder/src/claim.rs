//! A file that is written again and again from one source, and must not lose anyone else's edits.
//! A hidden record beside it says who wrote it last, and what.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use crate::{FileError, disk};

pub struct Claim<'a> {
    pub path: &'a Path,
    /// Any name that stays the same from one write to the next.
    pub writer: &'a str,
}

impl Claim<'_> {
    fn record_path(&self) -> PathBuf {
        disk::hidden_beside(self.path, "written")
    }

    fn record(&self, bytes: &[u8]) -> Vec<u8> {
        format!("{:016x} {}", xxh3_64(bytes), self.writer).into()
    }

    pub fn has_writer(&self) -> bool {
        self.record_path().exists()
    }

    /// Whether the file is as this writer left it.
    pub fn is_own(&self) -> bool {
        let (bytes, record) = (disk::read(self.path), disk::read(&self.record_path()));
        bytes.is_ok_and(|bytes| record.is_ok_and(|record| record == self.record(&bytes)))
    }

    /// Whether replacing the file loses nothing: it is missing, or its own, or one of `known`.
    pub fn is_free(&self, known: &[&[u8]]) -> bool {
        !self.path.exists()
            || self.is_own()
            || disk::read(self.path).is_ok_and(|it| known.contains(&&it[..]))
    }

    /// Copies the file to a hidden one that is not there yet, and gives that one's path.
    pub fn back_up(&self) -> Result<PathBuf, FileError> {
        let mut paths =
            (1..).map(|number| disk::hidden_beside(self.path, &format!("replaced-{number}")));
        let backup = paths.find(|path| !path.exists()).unwrap_or_default();
        std::fs::copy(self.path, &backup).map_err(FileError::on_disk(&backup))?;
        Ok(backup)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        if !disk::read(self.path).is_ok_and(|present| present == bytes) {
            disk::write(self.path, bytes).map_err(FileError::on_disk(self.path))?;
        }
        let record = self.record_path();
        disk::write(&record, &self.record(bytes)).map_err(FileError::on_disk(&record))
    }
}
