//! From a pak to a folder.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use popcap::Encoding;
use popcap::pak::{Entry, Pak};
use reanim::file_name::animation_name;

use crate::index::Kind;
use crate::paths::split as split_folder;
use crate::{FileError, disk};

pub struct Unpack<'a> {
    pub pak: &'a Path,
    pub folder: &'a Path,
    /// Of the names in the pak.
    pub encoding: Encoding,
    /// Replaces files that are there already and differ.
    pub overwrite: bool,
    /// Takes only the animations and what they need, and hides the pictures from Godot.
    pub for_godot: bool,
}

#[derive(Debug, Default)]
pub struct Unpacked {
    pub written: usize,
    /// Files that were there already, differ, and were left alone.
    pub kept: Vec<String>,
    pub animations: Vec<String>,
    pub cancelled: bool,
}

impl Unpack<'_> {
    /// `go_on` is told how many files are done, of how many, and can cancel.
    pub fn run(&self, go_on: impl Fn(usize, usize) -> bool) -> Result<Unpacked, FileError> {
        let file = File::open(self.pak).map_err(FileError::on_disk(self.pak))?;
        let pak = Pak::read(BufReader::new(&file), self.encoding);
        let mut entries = pak.map_err(FileError::on_disk(self.pak))?.entries;
        if self.for_godot {
            entries = needed_by_godot(entries);
            self.hide_pictures(&entries).map_err(FileError::on_disk(self.folder))?;
        }
        let mut outcome = Unpacked::default();
        for (done, entry) in entries.iter().enumerate() {
            if !go_on(done, entries.len()) {
                return Ok(Unpacked { cancelled: true, ..outcome });
            }
            let path = self.folder.join(&entry.name);
            self.extract(&file, entry, &path, &mut outcome).map_err(FileError::on_disk(&path))?;
            outcome.animations.extend(animation_name(&entry.name).map(|_| entry.name.clone()));
        }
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

    /// Only in folders that are new: the user's own may hold things that Godot must see.
    fn hide_pictures(&self, entries: &[Entry]) -> io::Result<()> {
        let (animations, pictures) =
            (folders(entries, |name| animation_name(name).is_some()), folders(entries, is_picture));
        for folder in pictures {
            let holds = |inner: &String| {
                Path::new(&inner.to_lowercase()).starts_with(folder.to_lowercase())
            };
            let path = self.folder.join(&folder);
            if !path.exists() && !animations.iter().any(holds) {
                fs::create_dir_all(&path)?;
                File::create_new(path.join(".gdignore"))?;
            }
        }
        Ok(())
    }
}

fn is_picture(name: &str) -> bool {
    Kind::Picture.split(name).is_some()
}

fn is_extracted(entry: &Entry, pak: &File, path: &Path) -> io::Result<bool> {
    let mut body = Vec::new();
    entry.copy(pak, &mut body)?;
    Ok(body == fs::read(path)?)
}

fn folders(entries: &[Entry], holding: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let wanted = entries.iter().filter(|entry| holding(&entry.name));
    wanted.map(|entry| split_folder(&entry.name).0.to_owned()).collect()
}

/// The game keeps text animations among the pictures, and compiled ones of them apart. Text that
/// has no compiled twin moves to where that would be.
fn needed_by_godot(entries: Vec<Entry>) -> Vec<Entry> {
    let pictures = folders(&entries, is_picture);
    let among_pictures = |entry: &Entry| pictures.contains(split_folder(&entry.name).0);
    let name = |entry: &Entry| animation_name(&entry.name).map(str::to_lowercase);
    let apart: HashSet<_> =
        entries.iter().filter(|entry| !among_pictures(entry)).filter_map(name).collect();
    let place = |mut entry: Entry| {
        let lower = format!("/{}", entry.name.to_lowercase());
        let is_font = lower.contains("/data/") && lower.ends_with(".txt");
        match name(&entry) {
            _ if lower.contains("/.") => None,
            Some(name) if among_pictures(&entry) => {
                let (folder, file) = split_folder(&entry.name);
                let moved = format!("{}/compiled/reanim/{file}", split_folder(folder).0);
                entry.name = moved.trim_start_matches('/').into();
                (!apart.contains(&name)).then_some(entry)
            }
            Some(_) => Some(entry),
            None => (is_picture(&lower) || is_font || lower.ends_with("/resources.xml"))
                .then_some(entry),
        }
    };
    entries.into_iter().filter_map(place).collect()
}
