use godot::classes::IResourceFormatLoader;
use godot::prelude::*;

/// The editor's scan skips any file whose last ending is unknown, so `reanim.compiled` would never
/// reach the importer. This makes `compiled` known without claiming a file, which leaves
/// other `.compiled` files alone.
#[derive(GodotClass)]
#[class(tool, init, base = ResourceFormatLoader)]
pub struct ReanimCompiledEnding;

#[godot_api]
impl IResourceFormatLoader for ReanimCompiledEnding {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        ["compiled".into()].into()
    }

    fn recognize_path(&self, _path: GString, _type: StringName) -> bool {
        false
    }

    fn load(&self, _path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        godot::global::Error::ERR_FILE_UNRECOGNIZED.to_variant()
    }
}
