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

/// `looks` are those of the selected file.
#[rustfmt::skip]
pub fn file_specs(looks: &[String]) -> Vec<Spec> {
    let (list, table) = (PackedStringArray::new, VarDictionary::new);
    vec![
        spec("layout", 0, "Sprites creates a Sprite2D for each part. Baked creates one mesh that a shader animates, which is much faster with many instances. Both have the same clips and the same script on the root.")
            .hint(PropertyHint::ENUM, "Sprites,Baked"),
        spec("origin", Vector2::ZERO, "The point of the animation, in pixels, that is placed at the root node's position. Put it at the feet, so that flipping and y-sorting use that point."),
        spec("position_scale", 1.0, "Multiplies every position in the file, without scaling the pictures. Use it for files from the mobile game that are drawn with the PC game's pictures. Most of them need 1.8737.")
            .hint(PropertyHint::RANGE, "0.01,4,0.0001,or_greater"),
        spec("encoding", "", "The encoding of names and text in the file, in resources.xml and in fonts, if it is not UTF-8. Files made on Chinese Windows need [code]gbk[/code]. As an import default, it also applies to the names in a pak.")
            .hint(PropertyHint::ENUM_SUGGESTION, "gbk,big5,shift_jis,euc-kr,windows-1251,windows-1252"),
        spec("use_presets", true, "Adds the clips and looks that res://reanim_presets.toml and addons/reanim/presets/stock.toml list for a file of this name."),
        spec("preset_events", false, "Adds events such as [code]bite[/code], [code]shoot[/code] and [code]smash[/code] at the moments when they happen in the game. Clips whose events are set here keep their own."),
        spec("look", "", "The look that instances start in. The list includes the looks that presets add. To combine several, separate their names with commas.")
            .hint(PropertyHint::ENUM_SUGGESTION, &looks.join(",")),
        spec("extra_clips", table(), "Additional clips. The key is the clip's name. The value is either a layer's name, for the frames in which that layer is visible, or a range of frames counted from 0, such as [code]10-24[/code].")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("looks", table(), "Named sets of hidden layers and swapped pictures, for the root's [code]look[/code]. The key is the look's name. The value is a list of steps, separated by commas: [code]@basic[/code] starts from another look, [code]+anim_cone[/code] shows a layer, [code]-anim_hair[/code] hides one, and [code]anim_cone=ZOMBIE_CONE2[/code] replaces a layer's picture.")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("layers/leave_out", list(), "Layers to leave out of the scene. Accepts patterns such as [code]anim_cone*[/code]. Not case-sensitive."),
        spec("pictures/folders", list(), "Folders to search for pictures before any other, as res:// paths or relative to this file."),
        spec("pictures/extra", list(), "Additional pictures to include in the scene, by id or file name, so that scripts can swap them in. A pattern such as [code]ZOMBIE_CONE*[/code] includes every match in resources.xml. If there is none, it is matched against file names."),
        spec("pictures/numbers", "", "Files from the mobile game refer to pictures by number. Choose PopStudio's XML table of those numbers for that version of the game.")
            .hint(PropertyHint::FILE_PATH, "*.xml"),
        spec("pictures/filter", 0, "The root node's texture filter. Inherit follows the parent node or the project.")
            .hint(PropertyHint::ENUM, "Inherit,Linear,Nearest"),
        spec("pictures/mipmaps", false, "Generates mipmaps, which keep the pictures smooth when they are scaled far down. Uses more memory."),
    ]
}

/// Each is offered as `clips/<clip>/<name>`.
#[rustfmt::skip]
pub fn clip_specs() -> Vec<Spec> {
    vec![
        spec("loop", 0, "Default loops the clips that the game loops, such as idle and walk. Hold plays once and stays on the last frame.")
            .hint(PropertyHint::ENUM, "Default,Loop,Hold"),
        spec("fps", 0.0, "The clip's speed in frames per second. If 0, the file's own rate is used.").hint(PropertyHint::RANGE, "0,120,0.01,or_greater"),
        spec("events", "", "When the root emits its [code]event[/code] signal. Each entry is a name and a point in the clip, from 0 (the start) to 1 (the end), such as [code]bite 0.14, bite 0.68[/code]."),
        spec("leave_out", false, "Leaves this clip out of the scene."),
    ]
}

#[rustfmt::skip]
fn effect_specs() -> Vec<Spec> {
    vec![
        spec("variations", 0, "How many random variations of the effect to store. One is picked each time the effect plays. If 0, each emitter gets 2 to 16 variations, fewer for large emitters, and they are combined in different ways.")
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
