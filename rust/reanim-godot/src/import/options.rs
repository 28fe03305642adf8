//! The Import dock's options. Their names and values are stored in users' projects.

use std::collections::BTreeMap;

use godot::classes::{ConfigFile, FileAccess, ProjectSettings};
use godot::prelude::*;
use godot::register::info::PropertyHint;
use reanim_bake::Settings;
use reanim_bake::inputs::animation_name;
use reanim_bake::plan::Planner;
use reanim_bake::settings::{ClipSettings, Filter};

use super::{context, importer};
use crate::paths;

pub const FIRST: &str = "layout";

pub struct Spec {
    pub name: &'static str,
    pub default: Variant,
    hint: (PropertyHint, &'static str),
    pub help: &'static str,
}

fn spec(name: &'static str, default: impl ToGodot, help: &'static str) -> Spec {
    Spec { name, default: default.to_variant(), hint: (PropertyHint::NONE, ""), help }
}

impl Spec {
    fn hint(self, hint: PropertyHint, text: &'static str) -> Self {
        Self { hint: (hint, text), ..self }
    }

    fn describe(&self, name: &str) -> AnyDictionary {
        let (hint, text) = self.hint;
        vdict! { "name" => name, "default_value" => &self.default, "property_hint" => hint.ord(), "hint_string" => text }
            .upcast_any_dictionary()
    }
}

#[rustfmt::skip]
fn file_specs() -> Vec<Spec> {
    let (list, table) = (PackedStringArray::new, VarDictionary::new);
    vec![
        spec(FIRST, 0, "Sprites has a node for each part. Baked is one mesh posed by a shader, and far cheaper in hordes. Clips and the root's script are the same in both.")
            .hint(PropertyHint::ENUM, "Sprites,Baked"),
        spec("origin", Vector2::ZERO, "The point of the animation, in pixels, that lands on the root node. Put it at the feet to flip and y-sort about them."),
        spec("use_presets", true, "Adds what addons/reanim/presets/stock.toml lists for a file of this name."),
        spec("extra_clips", table(), "More clips. The key is the clip's name. The value is a layer, which plays from its first shown frame to its last, or frames counted from 0, as in [code]10-24[/code].")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("looks", table(), "Named sets of hidden layers and swapped pictures, for the root's [code]look[/code]. The value lists steps, as in [code]@basic, +anim_cone, -anim_hair, anim_cone=ZOMBIE_CONE2[/code]: start from another look, show, hide, swap.")
            .hint(PropertyHint::DICTIONARY_TYPE, "String;String"),
        spec("layers/leave_out", list(), "Layers to leave out of the scene. Patterns such as [code]anim_cone*[/code] ignore letter case."),
        spec("pictures/folders", list(), "Folders to search for pictures before any other, as res:// paths or relative to this file."),
        spec("pictures/extra", list(), "More pictures to pack, by id or file name. A pattern such as [code]ZOMBIE_CONE*[/code] takes every match in resources.xml."),
        spec("pictures/filter", 0, "The root node's texture filter. Inherit follows the parent node or the project.")
            .hint(PropertyHint::ENUM, "Inherit,Linear,Nearest"),
        spec("pictures/mipmaps", false, "Keeps the character smooth when it is drawn much smaller than its pictures. Takes more memory."),
    ]
}

/// Each is offered as `clips/<clip>/<name>`.
#[rustfmt::skip]
fn clip_specs() -> Vec<Spec> {
    vec![
        spec("loop", 0, "Default loops the clips that the game loops, such as idle and walk. Hold plays once and stays on the last frame.")
            .hint(PropertyHint::ENUM, "Default,Loop,Hold"),
        spec("fps", 0.0, "Frames a second. 0 is the file's rate.").hint(PropertyHint::RANGE, "0,120,0.01,or_greater"),
        spec("events", "", "Names for the root's [code]event[/code] signal, each with its phase from 0 to 1, as in [code]bite 0.14, bite 0.68[/code]."),
        spec("leave_out", false, "Leaves this clip out of the scene."),
    ]
}

fn split_clip_option(option: &str) -> Option<(&str, &str)> {
    option.strip_prefix("clips/")?.rsplit_once('/')
}

pub fn spec_of(option: &str) -> Option<Spec> {
    let (specs, name) = match split_clip_option(option) {
        Some((_, name)) => (clip_specs(), name),
        None => (file_specs(), option),
    };
    specs.into_iter().find(|spec| spec.name == name)
}

/// Godot drops any stored option that is not listed here, so clips that are set but missing from
/// the file are listed too.
pub fn describe(source: &str) -> Array<AnyDictionary> {
    let settings = expected(source);
    let mut clips = offered_clips(source, &settings).unwrap_or_default();
    clips.extend(settings.clips.into_keys());
    clips.sort_by_key(|clip| (clip.to_lowercase(), clip.clone()));
    clips.dedup();

    let mut options: Array<_> = file_specs().iter().map(|spec| spec.describe(spec.name)).collect();
    let clip_specs = clip_specs();
    for clip in clips {
        options.extend(
            clip_specs.iter().map(|spec| spec.describe(&format!("clips/{clip}/{}", spec.name))),
        );
    }
    options
}

fn offered_clips(source: &str, settings: &Settings) -> Option<Vec<String>> {
    let name = animation_name(source)?;
    let reanim = reanim_bake::read_file(&paths::on_disk(source)).ok()?;
    let planner = Planner { name, reanim: &reanim, settings, presets: &context::presets().ok()? };
    Some(planner.offered_clips(&mut Vec::new()).into_iter().map(|clip| clip.name).collect())
}

/// The options in the file's `.import`, if it has one.
fn stored(source: &str) -> Option<VarDictionary> {
    let (path, mut file) = (format!("{source}.import"), ConfigFile::new_gd());
    let loaded = FileAccess::file_exists(&path) && file.load(&path) == godot::global::Error::OK;
    let keys = (loaded && file.has_section("params")).then(|| file.get_section_keys("params"))?;
    Some(
        keys.as_slice()
            .iter()
            .map(|key| (key.to_variant(), file.get_value("params", key)))
            .collect(),
    )
}

/// The settings that Godot will import `source` with.
pub fn expected(source: &str) -> Settings {
    let project_defaults = || {
        let setting = format!("importer_defaults/{}", importer::NAME);
        ProjectSettings::singleton().get_setting(&setting).try_to().unwrap_or_default()
    };
    settings(source, &stored(source).unwrap_or_else(project_defaults))
}

pub fn settings(source: &str, values: &VarDictionary) -> Settings {
    let mut settings = Settings::default();
    for (option, value) in values.iter_shared() {
        let option = option.stringify().to_string();
        let choice = || value.try_to_relaxed::<i64>().unwrap_or(0);
        match (option.as_str(), split_clip_option(&option)) {
            (FIRST, _) => settings.baked = choice() == 1,
            ("origin", _) => {
                settings.origin = value.try_to_relaxed().unwrap_or(Vector2::ZERO).to_array()
            }
            ("use_presets", _) => settings.use_presets = value.booleanize(),
            ("extra_clips", _) => settings.extra_clips = table(&value),
            ("looks", _) => settings.looks = table(&value),
            ("layers/leave_out", _) => settings.leave_out_layers = list(&value),
            ("pictures/folders", _) => settings.picture_folders = list(&value),
            ("pictures/extra", _) => settings.extra_pictures = list(&value),
            ("pictures/filter", _) if choice() == 1 => settings.filter = Filter::Linear,
            ("pictures/filter", _) if choice() == 2 => settings.filter = Filter::Nearest,
            ("pictures/mipmaps", _) => settings.mipmaps = value.booleanize(),
            (_, Some((clip, name))) => {
                let clip = settings.clips.entry(clip.to_owned()).or_default();
                match name {
                    "loop" => clip.looped = (choice() != 0).then(|| choice() == 1),
                    "fps" => clip.fps = value.try_to_relaxed().unwrap_or(0.0),
                    "events" => clip.events = value.stringify().to_string(),
                    "leave_out" => clip.leave_out = value.booleanize(),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    settings.clips.retain(|_, clip| *clip != ClipSettings::default());
    // Project-wide defaults may speak of clips that this file never had, which is no mistake.
    if !settings.clips.is_empty() && stored(source).is_none() {
        let offered = offered_clips(source, &settings).unwrap_or_default();
        settings.clips.retain(|name, _| offered.contains(name));
    }
    settings
}

fn list(value: &Variant) -> Vec<String> {
    let items = value.try_to_relaxed::<PackedStringArray>().unwrap_or_default();
    items.as_slice().iter().map(GString::to_string).filter(|item| !item.trim().is_empty()).collect()
}

fn table(value: &Variant) -> BTreeMap<String, String> {
    let text =
        |item: Variant| if item.is_nil() { String::new() } else { item.stringify().to_string() };
    let Ok(table) = value.try_to::<AnyDictionary>() else { return BTreeMap::new() };
    table.iter_shared().map(|(key, item)| (text(key), text(item))).collect()
}
