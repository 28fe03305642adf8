//! The `.import` file that Godot keeps beside each source.

use game_folder::for_godot::PICTURE_IMPORTER;
use godot::classes::{ConfigFile, FileAccess, ProjectSettings};
use godot::global::Error;
use godot::prelude::*;

use super::Importer;
use crate::paths;

const OPTIONS: &str = "params";

pub struct ImportFile(Gd<ConfigFile>);

pub(super) fn path_of(source: &str) -> String {
    format!("{source}.import")
}

impl ImportFile {
    pub fn load(source: &str) -> Option<Self> {
        let (path, mut file) = (path_of(source), ConfigFile::new_gd());
        (FileAccess::file_exists(&path) && file.load(&path) == Error::OK).then_some(Self(file))
    }

    pub fn new(importer: &Importer) -> Self {
        let mut file = ConfigFile::new_gd();
        file.set_value("remap", "importer", &importer.name.to_variant());
        Self(file)
    }

    fn remap(&self, key: &str) -> String {
        self.0.get_value_ex("remap", key).default(&"".to_variant()).done().to_string()
    }

    /// Empty if the file is damaged.
    pub fn importer_name(&self) -> String {
        self.remap("importer")
    }

    pub fn is_of_a_picture(&self) -> bool {
        self.importer_name().ends_with("texture") || self.importer_name() == PICTURE_IMPORTER
    }

    /// The `res://` path of what the source was imported to. Empty after a failed import.
    pub fn output(&self) -> String {
        self.remap("path")
    }

    pub fn options(&self) -> Option<VarDictionary> {
        let keys = self.0.has_section(OPTIONS).then(|| self.0.get_section_keys(OPTIONS))?;
        let entry = |key: &GString| (key.to_variant(), self.0.get_value(OPTIONS, key));
        Some(keys.as_slice().iter().map(entry).collect())
    }

    pub fn set_option(&mut self, option: &str, value: &Variant) {
        self.0.set_value(OPTIONS, option, value);
    }

    pub fn save(&self, source: &str) {
        let (path, text) = (path_of(source), self.0.encode_to_text().to_string());
        if let Err(error) = game_folder::disk::write(&paths::on_disk(&path), text.as_bytes()) {
            godot_error!("cannot write {path}: {error}");
        }
    }
}

/// What Project Settings > Import Defaults gives new files.
pub fn project_defaults(importer_name: &str) -> VarDictionary {
    let setting = format!("importer_defaults/{importer_name}");
    ProjectSettings::singleton().get_setting(&setting).try_to().unwrap_or_default()
}

/// The options that Godot will import `source` with, or `None` if it will not use `importer`.
pub fn expected_options(importer: &Importer, source: &str) -> Option<VarDictionary> {
    let file = ImportFile::load(source).filter(|file| !file.importer_name().is_empty());
    if !file.as_ref().map_or(importer.is_default, |file| file.importer_name() == importer.name) {
        return None;
    }
    Some(file.and_then(|file| file.options()).unwrap_or_else(|| project_defaults(importer.name)))
}
