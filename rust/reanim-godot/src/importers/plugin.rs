//! Godot's side of an importer.

use godot::classes::IEditorImportPlugin;
use godot::global::Error;
use godot::prelude::*;

use super::help;
use crate::pipeline::{Importer, batch};

#[derive(GodotClass)]
#[class(tool, init, base = EditorImportPlugin)]
pub struct ReanimImporter {
    /// Set by [`Self::of`]. The default is only for when Godot makes an instance by itself.
    #[init(val = &super::graph::IMPORTER)]
    importer: &'static Importer,
}

impl ReanimImporter {
    pub fn of(importer: &'static Importer) -> Gd<Self> {
        Gd::from_object(Self { importer })
    }
}

#[godot_api]
impl IEditorImportPlugin for ReanimImporter {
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

    fn get_preset_count(&self) -> i32 {
        0
    }

    fn get_preset_name(&self, _preset: i32) -> GString {
        GString::new()
    }

    fn get_import_options(&self, path: GString, _preset: i32) -> Array<AnyDictionary> {
        (self.importer.options)(&path.to_string())
    }

    fn get_option_visibility(
        &self,
        _path: GString,
        option: StringName,
        all: VarDictionary,
    ) -> bool {
        // Only the dock asks this, once for each option, as it is about to show them. Every
        // importer that has options has this one.
        if option == "encoding" {
            help::publish(&Self::class_id().to_string(), &all);
        }
        true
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

    // Without a borrow of self, since Godot may call the importer again before this returns.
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
