use godot::classes::IEditorImportPlugin;
use godot::global::Error;
use godot::prelude::*;

use super::job::IMPORTER;
use crate::pipeline::batch;

#[derive(GodotClass)]
#[class(tool, init, base = EditorImportPlugin)]
pub struct ReanimBehaviorImporter;

#[godot_api]
impl IEditorImportPlugin for ReanimBehaviorImporter {
    fn get_importer_name(&self) -> GString {
        IMPORTER.name.into()
    }

    fn get_visible_name(&self) -> GString {
        "Behaviour graph".into()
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

    fn get_import_options(&self, _path: GString, _preset: i32) -> Array<AnyDictionary> {
        Array::new()
    }

    /// After the scenes that it drives.
    fn get_import_order(&self) -> i32 {
        110
    }

    fn can_import_threaded(&self) -> bool {
        false
    }

    #[func(gd_self)]
    fn import(
        _this: Gd<Self>,
        source: GString,
        _save_path: GString,
        options: VarDictionary,
        _variants: Array<GString>,
        _generated: Array<GString>,
    ) -> Error {
        batch::import(&IMPORTER, &source, &options)
    }
}
