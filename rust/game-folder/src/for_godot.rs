//! What a game folder needs beside its own files, for Godot to import them as the game sees them.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use popcap::font::Font;
use popcap::{Cause, Encoding};
use reanim::file_name::{animation_name, has_ending, strip_ending};

use crate::index::Kind;
pub use crate::parts::Parts;
use crate::parts::parts_folder;
use crate::paths::{is_named, split};
use crate::visible_copy::VisibleCopy;
use crate::{FileError, disk};

pub const PICTURE_IMPORTER: &str = "reanim.picture";
/// Godot's name for "leave it out of the game".
const NO_IMPORTER: &str = "skip";
pub const FONT_IMPORTER: &str = "reanim.font";
pub const FONT_ENDING: &str = "popfont";
const FONT_NOTE: &str = "Godot loads this as the font in the .txt file of the same name.\n";
/// The endings that a game's files have. Godot has too many kinds that can hold a script to list those instead.
const SAFE_ENDINGS: &[&str] = &[
    "png", "jpg", "jpeg", "gif", "tga", "bmp", "psd", "ptx", "ico", "cur", "ttf", "ogg", "mp3",
    "wav", "au", "mo3", "xmp", "compiled", "reanim", "xnb", "xml", "json", "txt", "md", "ini",
    "dat", "bin", "db",
];
/// The folders of a game that hold pictures.
const PICTURE_FOLDERS: [&str; 4] = ["reanim", "images", "particles", "data"];

/// Whether a file may come from a pak into a project, where the editor would run a script.
pub fn is_safe_in_a_project(name: &str) -> bool {
    let is_hidden = name.split('/').any(|step| step.starts_with('.'));
    !is_hidden && (!split(name).1.contains('.') || has_ending(name, SAFE_ENDINGS))
}

pub fn is_game_folder(folder: &Path) -> bool {
    ["compiled/reanim", "properties/resources.xml"].iter().any(|sign| folder.join(sign).exists())
}

/// For a game folder that is in a project already. Its pictures change over from Godot's importer.
pub fn set_up_existing(folder: &Path) -> Result<(), FileError> {
    let mut names = disk::files_under(folder)?;
    names.retain(|name| {
        let top = name.split('/').next().unwrap_or_default().to_lowercase();
        top == "compiled" || PICTURE_FOLDERS.contains(&top.as_str())
    });
    let setup = Setup {
        folder,
        names: &names,
        parts: Parts::HiddenIfNew,
        encoding: Encoding::default(),
        replaces_importers: true,
    };
    setup.select_importers()?;
    setup.add_fonts_and_copies()
}

pub(crate) struct Setup<'a> {
    pub folder: &'a Path,
    /// The paths of the game's files within `folder`.
    pub names: &'a [String],
    pub parts: Parts,
    /// Given to the fonts, if it is not the default.
    pub encoding: Encoding,
    pub replaces_importers: bool,
}

impl Setup<'_> {
    /// Writes each picture's `.import` file. This comes before the pictures are written, since an
    /// editor that found one without that file would choose its own importer.
    pub fn select_importers(&self) -> Result<(), FileError> {
        let pictures: Vec<_> = self.names.iter().filter(|name| stem_of(name).is_some()).collect();
        let hidden = self.update_gdignores(&pictures)?;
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

    pub fn add_fonts_and_copies(&self) -> Result<(), FileError> {
        let stem = |name: &String| animation_name(name).map(str::to_lowercase);
        let copy_of = |name: &str| VisibleCopy::of(self.folder, name);
        let visible = self.names.iter().filter(|name| copy_of(name).is_none());
        let visible: HashSet<_> = visible.filter_map(stem).collect();
        for name in self.names {
            if let Some(copy) = copy_of(name) {
                let parts = self.folder.join(parts_folder(name).unwrap_or_default());
                let has_twin = stem(name).is_some_and(|stem| visible.contains(&stem));
                if parts.join(".gdignore").exists() && !has_twin {
                    copy.refresh()?;
                }
            } else if let Some(stem) =
                strip_ending(name, "txt").filter(|_| is_in_fonts_folder(name))
            {
                let fault = Font::read(&self.read(name)?, self.encoding).err();
                if !fault.is_some_and(|fault| matches!(fault.cause, Cause::NotA(_))) {
                    self.add_font(stem)?;
                }
            }
        }
        Ok(())
    }

    fn add_font(&self, stem: &str) -> Result<(), FileError> {
        let encoding = self.encoding.label();
        if !encoding.is_empty() {
            let settings = format!(
                "[remap]\n\nimporter=\"{FONT_IMPORTER}\"\n\n[params]\n\nencoding=\"{encoding}\"\n"
            );
            self.write_if_missing(&format!("{stem}.{FONT_ENDING}.import"), settings.as_bytes())?;
        }
        self.write_if_missing(&format!("{stem}.{FONT_ENDING}"), FONT_NOTE.as_bytes())
    }

    /// Adds and removes `.gdignore` files. Gives the folders of parts that Godot will not see.
    fn update_gdignores<'a>(
        &self,
        pictures: &[&'a String],
    ) -> Result<BTreeSet<&'a str>, FileError> {
        let folders = pictures.iter().map(|name| match parts_folder(name) {
            Some(parts) => (parts, true),
            None => (split(name).0, false),
        });
        let mut hidden = BTreeSet::new();
        for (folder, holds_parts) in BTreeSet::from_iter(folders) {
            let mark = self.folder.join(folder).join(".gdignore");
            if is_named(folder, "reanim") && self.parts == Parts::HiddenIfNew {
                // `compiled/reanim` has the same name, and holds the animations.
                if holds_parts && !self.folder.join(folder).exists() {
                    disk::write(&mark, b"").map_err(FileError::on_disk(&mark))?;
                }
                hidden.extend(mark.exists().then_some(folder));
            } else if fs::metadata(&mark).is_ok_and(|mark| mark.len() == 0)
                && PICTURE_FOLDERS.into_iter().any(|name| is_named(folder, name))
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
            if !self.replaces_importers || importer == NO_IMPORTER || !has_nothing_to_lose(&old) {
                return Ok(());
            }
            // The UID stays, as scenes refer to the picture by it.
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

/// Whether a `.import` file with this text can be replaced: the user has not tuned the texture.
fn has_nothing_to_lose(settings: &str) -> bool {
    let has = |setting: &str| settings.lines().any(|line| line == setting);
    let plain_texture = ["importer=\"texture\"", "compress/mode=0", "mipmaps/generate=false"];
    plain_texture.into_iter().all(has) || has("importer=\"skip\"")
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
    is_named(split(name).0, "data")
}
