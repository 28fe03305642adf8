//! The Import dock's options. Their names and values are stored in users' projects.

use godot::prelude::*;
use godot::register::info::PropertyHint;

pub struct Spec {
    pub name: &'static str,
    pub default: Variant,
    hint: (PropertyHint, String),
    pub help: &'static str,
}

fn spec(name: &'static str, default: impl ToGodot, help: &'static str) -> Spec {
    Spec { name, default: default.to_variant(), hint: (PropertyHint::NONE, String::new()), help }
}

impl Spec {
    fn hint(self, hint: PropertyHint, text: &str) -> Self {
        Self { hint: (hint, text.into()), ..self }
    }

    pub fn describe(&self, name: &str) -> AnyDictionary {
        let (hint, text) = (self.hint.0, self.hint.1.as_str());
        vdict! { "name" => name, "default_value" => &self.default, "property_hint" => hint.ord(), "hint_string" => text }
            .upcast_any_dictionary()
    }
}

/// `looks` are those of the file on show.
#[rustfmt::skip]
pub fn file_specs(looks: &[String]) -> Vec<Spec> {
    let (list, table) = (PackedStringArray::new, VarDictionary::new);
    vec![
        spec("layout", 0, "Sprites has a node for each part. Baked is one mesh posed by a shader, and far cheaper in hordes. Clips and the root's script are the same in both.")
            .hint(PropertyHint::ENUM, "Sprites,Baked"),
        spec("origin", Vector2::ZERO, "The point of the animation, in pixels, that lands on the root node. Put it at the feet to flip and y-sort about them."),
        spec("position_scale", 1.0, "Multiplies every position in the file, and leaves the pictures their size. Mobile files need it to fit the PC game's pictures: 1.8737 for the usual ones.")
            .hint(PropertyHint::RANGE, "0.01,4,0.0001,or_greater"),
        spec("encoding", "", "The encoding of names and text in the file, in resources.xml and in fonts, if it is not UTF-8. Files made on Chinese Windows need [code]gbk[/code]. As an import default, it also applies to the names in a pak.")
            .hint(PropertyHint::ENUM_SUGGESTION, "gbk,big5,shift_jis,euc-kr,windows-1251,windows-1252"),
        spec("use_presets", true, "Adds the clips and looks that res://reanim_presets.toml and addons/reanim/presets/stock.toml list for a file of this name."),
        spec("preset_events", false, "Adds the events that the game times, such as [code]bite[/code], [code]shoot[/code] and [code]smash[/code], to the clips that have none set here."),
        spec("look", "", "The look that instances start in. The list has this file's looks, also those that presets add. Several combine between commas.")
            .hint(PropertyHint::ENUM_SUGGESTION, &looks.join(",")),
        spec("extra_clips", table(), "More clips. The key is the clip's name. The value is a layer, which plays from its first shown frame to its last, or frames counted from 0, as in [code]10-24[/code].")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("looks", table(), "Named sets of hidden layers and swapped pictures, for the root's [code]look[/code]. The value lists steps, as in [code]@basic, +anim_cone, -anim_hair, anim_cone=ZOMBIE_CONE2[/code]: start from another look, show, hide, swap.")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("layers/leave_out", list(), "Layers to leave out of the scene. Patterns such as [code]anim_cone*[/code] ignore letter case."),
        spec("pictures/folders", list(), "Folders to search for pictures before any other, as res:// paths or relative to this file."),
        spec("pictures/extra", list(), "More pictures to pack, by id or file name. A pattern such as [code]ZOMBIE_CONE*[/code] takes every match in resources.xml or, if there is none, among the files."),
        spec("pictures/numbers", "", "For mobile files, which number their pictures: PopStudio's XML table for that version of the game.")
            .hint(PropertyHint::FILE_PATH, "*.xml"),
        spec("pictures/filter", 0, "The root node's texture filter. Inherit follows the parent node or the project.")
            .hint(PropertyHint::ENUM, "Inherit,Linear,Nearest"),
        spec("pictures/mipmaps", false, "Keeps it smooth when it is drawn much smaller than its pictures. Takes more memory."),
    ]
}

/// Each is offered as `clips/<clip>/<name>`.
#[rustfmt::skip]
pub fn clip_specs() -> Vec<Spec> {
    vec![
        spec("loop", 0, "Default loops the clips that the game loops, such as idle and walk. Hold plays once and stays on the last frame.")
            .hint(PropertyHint::ENUM, "Default,Loop,Hold"),
        spec("fps", 0.0, "Frames a second. 0 is the file's rate.").hint(PropertyHint::RANGE, "0,120,0.01,or_greater"),
        spec("events", "", "Names for the root's [code]event[/code] signal, each with its phase from 0 to 1, as in [code]bite 0.14, bite 0.68[/code]."),
        spec("leave_out", false, "Leaves this clip out of the scene."),
    ]
}

#[rustfmt::skip]
fn effect_specs() -> Vec<Spec> {
    vec![
        spec("variations", 0, "How many different runs to store. Each play picks one. With 0, each emitter gets from 2 to 16, fewer if it is large, and plays mix them.")
            .hint(PropertyHint::RANGE, "0,1000,1"),
    ]
}

/// The options with these names, for an importer that has only some.
pub fn describe(names: &[&str]) -> Array<AnyDictionary> {
    names.iter().filter_map(|name| Some(spec_of(name)?.describe(name))).collect()
}

pub fn split_clip_option(option: &str) -> Option<(&str, &str)> {
    option.strip_prefix("clips/")?.rsplit_once('/')
}

pub fn spec_of(option: &str) -> Option<Spec> {
    let (specs, name) = match split_clip_option(option) {
        Some((_, name)) => (clip_specs(), name),
        None => (file_specs(&[]).into_iter().chain(effect_specs()).collect(), option),
    };
    specs.into_iter().find(|spec| spec.name == name)
}
