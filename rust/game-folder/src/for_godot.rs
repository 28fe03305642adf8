//! What a game folder needs beside its own files, for Godot to import them as the game sees them.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use popcap::font::Font;
use popcap::{Cause, Encoding};
use reanim::file_name::{animation_name, strip_ending};

use crate::index::Kind;
use crate::paths::split;
use crate::{FileError, disk};

pub const PICTURE_IMPORTER: &str = "reanim.picture";
/// Godot's name for "leave it out of the game".
const NO_IMPORTER: &str = "skip";
pub const FONT_ENDING: &str = "popfont";
const FONT_NOTE: &str = "Godot loads this as the font in the .txt file of the same name.\n";
/// Godot's files and ours. The editor would run some of them as soon as it found them.
const NOT_THE_GAME_S: &str = "import uid remap godot gd gdc gdextension gdshader gdshaderinc cs \
    tscn scn escn tres res behavior popfont";

/// What to do with the pictures that only animations use, in folders named `reanim`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Parts {
    /// Hides them in a new folder, and leaves one that is there as it is.
    AsTheyAre,
    Shown,
}

/// Whether a file belongs in a pak, and may come from one into a project.
pub fn is_of_the_game(name: &str) -> bool {
    let is_hidden = name.split('/').any(|step| step.starts_with('.'));
    !is_hidden && NOT_THE_GAME_S.split_whitespace().all(|end| strip_ending(name, end).is_none())
}

/// For a game folder that is in a project already. Pictures change over from Godot's importer.
pub fn adopt(folder: &Path, parts: Parts) -> Result<(), FileError> {
    let names = disk::files_under(folder)?;
    let setup = Setup { folder, names: &names, parts, replaces_importers: true };
    setup.before_files()?;
    setup.after_files()
}

/// Where an animation that lies among the hidden parts has a copy for Godot to see.
pub(crate) fn visible_copy_of(name: &str) -> Option<String> {
    let (folder, file) = split(name);
    let is_among_parts = parts_folder(name) == Some(folder) && animation_name(name).is_some();
    let copy = format!("{}/compiled/reanim/{file}", split(folder).0);
    is_among_parts.then(|| copy.trim_start_matches('/').to_owned())
}

pub(crate) struct Setup<'a> {
    pub folder: &'a Path,
    /// Of the game's files.
    pub names: &'a [String],
    pub parts: Parts,
    pub replaces_importers: bool,
}

impl Setup<'_> {
    /// First, since an editor that found a picture without it would choose its own importer.
    pub fn before_files(&self) -> Result<(), FileError> {
        let pictures: Vec<_> = self.names.iter().filter(|name| stem_of(name).is_some()).collect();
        let hidden = self.hide_and_show(&pictures)?;
        let stems: HashSet<_> = pictures.iter().filter_map(|name| stem_of(name)).collect();
        for name in pictures {
            if parts_folder(name).is_none_or(|parts| !hidden.contains(parts)) {
                let owner = stem_of(name).and_then(|stem| masked_by(&stem));
                let is_used_by_another = owner.is_some_and(|owner| stems.contains(&owner));
                let is_skipped = is_used_by_another || is_in_fonts_folder(name);
                self.select_importer(
                    name,
                    if is_skipped { NO_IMPORTER } else { PICTURE_IMPORTER },
                )?;
            }
        }
        Ok(())
    }

    pub fn after_files(&self) -> Result<(), FileError> {
        let stem = |name: &String| animation_name(name).map(str::to_lowercase);
        let apart = self.names.iter().filter(|name| visible_copy_of(name).is_none());
        let apart: HashSet<_> = apart.filter_map(stem).collect();
        for name in self.names {
            if let Some(copy) = visible_copy_of(name) {
                let is_hidden = self.folder.join(split(name).0).join(".gdignore").exists();
                if is_hidden && stem(name).is_some_and(|stem| !apart.contains(&stem)) {
                    self.write_if_missing(&copy, &self.read(name)?)?;
                }
            } else if let Some(stem) =
                strip_ending(name, "txt").filter(|_| is_in_fonts_folder(name))
            {
                let fault = Font::read(&self.read(name)?, Encoding::default()).err();
                if !fault.is_some_and(|fault| matches!(fault.cause, Cause::NotA(_))) {
                    self.write_if_missing(&format!("{stem}.{FONT_ENDING}"), FONT_NOTE.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    /// Gives the folders of parts that Godot does not see.
    fn hide_and_show<'a>(&self, pictures: &[&'a String]) -> Result<BTreeSet<&'a str>, FileError> {
        let folders = pictures.iter().map(|name| parts_folder(name).unwrap_or(split(name).0));
        let mut hidden = BTreeSet::new();
        for folder in BTreeSet::from_iter(folders) {
            let mark = self.folder.join(folder).join(".gdignore");
            let is_named = |name: &str| split(folder).1.eq_ignore_ascii_case(name);
            if is_named("reanim") && self.parts == Parts::AsTheyAre {
                if !self.folder.join(folder).exists() {
                    disk::write(&mark, b"").map_err(FileError::on_disk(&mark))?;
                }
                hidden.extend(mark.exists().then_some(folder));
            } else if mark.exists()
                && ["reanim", "images", "particles", "data"].into_iter().any(is_named)
            {
                fs::remove_file(&mark).map_err(FileError::on_disk(&mark))?;
            }
        }
        Ok(hidden)
    }

    fn select_importer(&self, name: &str, importer: &str) -> Result<(), FileError> {
        let path = self.folder.join(format!("{name}.import"));
        let mut text = format!("[remap]\n\nimporter=\"{importer}\"\n");
        if let Ok(old) = fs::read_to_string(&path) {
            // A picture that Godot imports may be in use, so none becomes skipped.
            let is_godot_s = old.lines().any(|line| line == "importer=\"texture\"");
            if !(self.replaces_importers && is_godot_s && importer != NO_IMPORTER) {
                return Ok(());
            }
            // Scenes refer to the picture by it.
            text.extend(
                old.lines().filter(|line| line.starts_with("uid=")).flat_map(|uid| [uid, "\n"]),
            );
        }
        disk::write(&path, text.as_bytes()).map_err(FileError::on_disk(&path))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let path = self.folder.join(name);
        disk::read(&path).map_err(FileError::on_disk(&path))
    }

    fn write_if_missing(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let path = self.folder.join(name);
        if path.symlink_metadata().is_ok() {
            return Ok(());
        }
        disk::write(&path, bytes).map_err(FileError::on_disk(&path))
    }
}

/// A picture's path in lower case, without its ending.
fn stem_of(name: &str) -> Option<String> {
    Kind::Picture.split(name).map(|(stem, _)| stem.to_lowercase())
}

/// The picture of which this would be the mask.
fn masked_by(stem: &str) -> Option<String> {
    let name = split(stem).1;
    Some(format!("{}{}", &stem[..stem.len() - name.len()], crate::lookup::without_mask_mark(name)?))
}

fn is_in_fonts_folder(name: &str) -> bool {
    split(split(name).0).1.eq_ignore_ascii_case("data")
}

/// The folder named `reanim` that the file is under, unless that is `compiled/reanim`.
fn parts_folder(name: &str) -> Option<&str> {
    let folders = std::iter::successors(Some(split(name).0), |folder| {
        (!folder.is_empty()).then(|| split(folder).0)
    });
    let is_named = |folder, name| split(folder).1.eq_ignore_ascii_case(name);
    folders
        .filter(|folder| is_named(folder, "reanim") && !is_named(split(folder).0, "compiled"))
        .last()
}
