//! From a pak to a folder.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use popcap::Encoding;
use popcap::pak::{Entry, Pak};
use reanim::file_name::animation_name;

use crate::for_godot::{Parts, Setup, is_safe_in_a_project};
use crate::visible_copy::VisibleCopy;
use crate::{FileError, disk};

pub struct Unpack<'a> {
    pub pak: &'a Path,
    pub folder: &'a Path,
    /// Of the names in the pak.
    pub encoding: Encoding,
    /// Replaces files that are there already and differ.
    pub overwrite: bool,
    /// Adds what Godot needs, and leaves out what it would run.
    pub for_godot: Option<Parts>,
}

#[derive(Debug, Default)]
pub struct Unpacked {
    pub written: usize,
    /// Files that were there already, differ, and were left alone.
    pub kept: Vec<String>,
    /// Files that a project must not get from a pak, such as scripts.
    pub left_out: Vec<String>,
    /// Those that Godot will see.
    pub animations: Vec<String>,
    pub cancelled: bool,
}

impl Unpack<'_> {
    /// `go_on` is told how many files are done, of how many, and can cancel.
    pub fn run(&self, go_on: impl Fn(usize, usize) -> bool) -> Result<Unpacked, FileError> {
        let file = File::open(self.pak).map_err(FileError::on_disk(self.pak))?;
        let pak = Pak::read(BufReader::new(&file), self.encoding);
        let mut entries = pak.map_err(FileError::on_disk(self.pak))?.entries;
        let mut outcome = Unpacked::default();
        if self.for_godot.is_some() {
            let unfit = entries.extract_if(.., |entry| !is_safe_in_a_project(&entry.name));
            outcome.left_out = unfit.map(|entry| entry.name).collect();
        }
        let names: &Vec<_> = &entries.iter().map(|entry| entry.name.clone()).collect();
        let setup = |parts| Setup {
            folder: self.folder,
            names,
            parts,
            encoding: self.encoding,
            replaces_importers: false,
        };
        let setup = self.for_godot.map(setup);
        setup.iter().try_for_each(Setup::select_importers)?;
        for (done, entry) in entries.iter().enumerate() {
            if !go_on(done, entries.len()) {
                return Ok(Unpacked { cancelled: true, ..outcome });
            }
            let path = self.folder.join(&entry.name);
            self.extract(&file, entry, &path, &mut outcome).map_err(FileError::on_disk(&path))?;
        }
        setup.iter().try_for_each(Setup::add_fonts_and_copies)?;
        let is_seen = |name: &&String| {
            animation_name(name).is_some() && VisibleCopy::of(self.folder, name).is_none()
        };
        outcome.animations = names.iter().filter(is_seen).cloned().collect();
        Ok(outcome)
    }

    fn extract(
        &self,
        pak: &File,
        entry: &Entry,
        path: &Path,
        outcome: &mut Unpacked,
    ) -> io::Result<()> {
        if let Ok(there) = path.symlink_metadata() {
            if there.len() == entry.size && is_extracted(entry, pak, path)? {
                return Ok(());
            }
            if !self.overwrite {
                outcome.kept.push(entry.name.clone());
                return Ok(());
            }
        }
        outcome.written += 1;
        disk::write_with(path, |file| entry.copy(pak, file))
    }
}

fn is_extracted(entry: &Entry, pak: &File, path: &Path) -> io::Result<bool> {
    let mut body = Vec::new();
    entry.copy(pak, &mut body)?;
    Ok(body == fs::read(path)?)
}
