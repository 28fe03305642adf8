//! Godot's side of the importers that have no more than a few fixed options.

use godot::classes::IEditorImportPlugin;
use godot::global::Error;
use godot::prelude::*;

use crate::pipeline::{Importer, batch};

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorImportPlugin)]
pub struct ReanimSimpleImporter {
    #[init(val = &super::graph::IMPORTER)]
    importer: &'static Importer,
}

impl ReanimSimpleImporter {
    pub fn of(importer: &'static Importer) -> Gd<Self> {
        Gd::from_object(Self { importer })
    }
}

#[godot_api]
impl IEditorImportPlugin for ReanimSimpleImporter {
    fn get_importer_name(&self) -> GString {
        self.importer.name.into()
    }

    fn get_visible_name(&self) -> GString {
        self.importer.visible_name.into()
    }

    fn get_recognized_extensions(&self) -> PackedStringArray {
        self.importer.recognized_extensions()
    }

    fn get_save_extension(&self) -> GString {
        self.importer.save_extension.into()
    }

    fn get_resource_type(&self) -> GString {
        self.importer.resource_type.into()
    }

    fn get_import_options(&self, _path: GString, _preset: i32) -> Array<AnyDictionary> {
        let option =
            |&name: &&str| vdict! { "name" => name, "default_value" => "" }.upcast_any_dictionary();
        self.importer.text_options.iter().map(option).collect()
    }

    fn get_import_order(&self) -> i32 {
        self.importer.order
    }

    /// Godot's own importers have 1, and its one for `.font` files also claims `.popfont`.
    fn get_priority(&self) -> f32 {
        if self.importer.is_default { 2.0 } else { 0.5 }
    }

    fn can_import_threaded(&self) -> bool {
        false
    }

    #[func(gd_self)]
    fn import(
        this: Gd<Self>,
        source: GString,
        _save_path: GString,
        options: VarDictionary,
        _variants: Array<GString>,
        _generated: Array<GString>,
    ) -> Error {
        let importer = this.bind().importer;
        batch::import(importer, &source, &options)
    }
}
