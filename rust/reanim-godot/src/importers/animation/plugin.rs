use godot::classes::IEditorImportPlugin;
use godot::global::Error;
use godot::prelude::*;

use super::job::IMPORTER;
use super::{help, options, specs};
use crate::pipeline::batch;

#[derive(GodotClass)]
#[class(tool, init, base = EditorImportPlugin)]
pub struct ReanimImporter;

#[godot_api]
impl IEditorImportPlugin for ReanimImporter {
    fn get_importer_name(&self) -> GString {
        IMPORTER.name.into()
    }

    fn get_visible_name(&self) -> GString {
        IMPORTER.visible_name.into()
    }

    fn get_recognized_extensions(&self) -> PackedStringArray {
        IMPORTER.recognized_extensions()
    }

    fn get_save_extension(&self) -> GString {
        IMPORTER.save_extension.into()
    }

    fn get_resource_type(&self) -> GString {
        IMPORTER.resource_type.into()
    }

    fn get_preset_count(&self) -> i32 {
        0
    }

    fn get_preset_name(&self, _preset: i32) -> GString {
        GString::new()
    }

    /// With the scenes, after the pictures.
    fn get_import_order(&self) -> i32 {
        IMPORTER.order
    }

    fn can_import_threaded(&self) -> bool {
        false
    }

    fn get_import_options(&self, path: GString, _preset: i32) -> Array<AnyDictionary> {
        options::describe(&path.to_string())
    }

    fn get_option_visibility(
        &self,
        _path: GString,
        option: StringName,
        all: VarDictionary,
    ) -> bool {
        // Only the dock asks this, once for each option, as it is about to show them.
        if option == specs::LAYOUT {
            help::publish(&Self::class_id().to_string(), &all);
        }
        true
    }

    // Without a borrow of self, since Godot may call the importer again before this returns.
    #[func(gd_self)]
    fn import(
        _this: Gd<Self>,
        source: GString,
        _save_path: GString,
        values: VarDictionary,
        _platform_variants: Array<GString>,
        _generated_files: Array<GString>,
    ) -> Error {
        batch::import(&IMPORTER, &source, &values)
    }
}
