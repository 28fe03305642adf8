//! Keeps the native library and rigs out of exported games, and the runtime scripts in.

use std::fs;

use game_folder::disk;
use godot::classes::editor_export_preset::ExportFilter;
use godot::classes::{DirAccess, EditorExportPlugin, FileAccess, IEditorExportPlugin};
use godot::prelude::*;

use crate::importers;
use crate::paths::{self, ADDON};
use crate::pipeline::watcher;

#[derive(GodotClass)]
#[class(tool, init, base = EditorExportPlugin)]
pub struct ReanimExport {
    base: Base<EditorExportPlugin>,
    /// The list of extensions as it was, while the export sees it without us.
    extension_list: Option<String>,
    runtime_added: bool,
}

fn extension_list() -> std::path::PathBuf {
    paths::on_disk(&paths::project_data("extension_list.cfg"))
}

fn write_extension_list(text: &str) {
    if let Err(error) = disk::write(&extension_list(), text.as_bytes()) {
        godot_error!("cannot write {}: {error}", extension_list().display());
    }
}

impl ReanimExport {
    fn exports_a_selection(&self) -> bool {
        let filter = self.base().get_export_preset().map(|preset| preset.get_export_filter());
        matches!(
            filter,
            Some(ExportFilter::EXPORT_SELECTED_SCENES | ExportFilter::EXPORT_SELECTED_RESOURCES)
        )
    }

    fn is_included_by_filter(&self, path: &GString) -> bool {
        let filters = self.base().get_export_preset().map(|preset| preset.get_include_filter());
        let relative = path.trim_prefix("res://");
        (filters.unwrap_or_default().to_string().split(',').map(str::trim))
            .any(|filter| path.matchn_glob(filter) || relative.matchn_glob(filter))
    }

    /// Godot follows no dependency from one script to another, so a selection would lack most.
    fn add_runtime(&mut self, folder: &str) {
        for name in DirAccess::get_files_at(folder).as_slice() {
            let path = format!("{folder}/{name}");
            if !name.ends_with(".uid") {
                self.base_mut().add_file(&path, &FileAccess::get_file_as_bytes(&path), false);
            }
        }
        for name in DirAccess::get_directories_at(folder).as_slice() {
            self.add_runtime(&format!("{folder}/{name}"));
        }
    }
}

#[godot_api]
impl IEditorExportPlugin for ReanimExport {
    /// Must sort before "GDExtension", which would add the library.
    fn get_name(&self) -> GString {
        "Animations (reanim)".into()
    }

    fn export_begin(
        &mut self,
        _features: PackedStringArray,
        _debug: bool,
        _path: GString,
        _flags: u32,
    ) {
        // An export from the command line starts before the first scan has ended.
        watcher::reimport_outdated(importers::ALL, watcher::Stuck::Retry);
        self.runtime_added = false;
        self.extension_list = fs::read_to_string(extension_list()).ok();
        if let Some(list) = &self.extension_list {
            let others = list.lines().filter(|line| !line.starts_with(&format!("{ADDON}/")));
            write_extension_list(&others.map(|line| format!("{line}\n")).collect::<String>());
        }
    }

    fn export_file(&mut self, path: GString, _type: GString, _features: PackedStringArray) {
        let runtime = format!("{ADDON}/runtime");
        let is_runtime = path.begins_with(&runtime);
        let skip = if is_runtime {
            self.exports_a_selection()
        } else if path.ends_with(".compiled")
            && !importers::ALL.iter().any(|it| it.has_ending_of(&path.to_string()))
        {
            // It counts as a resource only because we made its ending known.
            !self.is_included_by_filter(&path)
        } else {
            path.begins_with(&format!("{ADDON}/")) || crate::rig::is_rig_file(&path.to_string())
        };
        // Also if nothing selected uses it, since every game starts by loading ReanimPartLoader.
        if self.exports_a_selection() && !std::mem::replace(&mut self.runtime_added, true) {
            self.add_runtime(&runtime);
        }
        if skip {
            self.base_mut().skip();
        }
    }

    // The bindings require these three. Godot calls them only for a plugin that asks to customise.

    fn customize_resource(&mut self, _: Gd<Resource>, _path: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _path: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }

    fn export_end(&mut self) {
        if let Some(list) = self.extension_list.take() {
            write_extension_list(&list);
        }
    }
}
