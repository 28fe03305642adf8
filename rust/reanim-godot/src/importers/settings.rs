//! The values of the import options of animations and effects, as settings.

use std::collections::BTreeMap;

use game_folder::{Index, Inputs};
use godot::prelude::*;
use reanim_bake::Settings;
use reanim_bake::settings::{ClipSettings, Filter};

use super::specs::split_clip_option;
use crate::paths;
use crate::pipeline::import_file::{ImportFile, project_defaults};

pub const ANIMATION_IMPORTER: &str = "reanim";
/// The options that hold a path, or a list of them.
pub const PATH_OPTIONS: [&str; 2] = ["pictures/folders", "pictures/numbers"];

/// For reading files by their paths, outside any import.
pub fn with_inputs<T>(source: &str, settings: &Settings, read: impl FnOnce(&Inputs) -> T) -> T {
    let index = Index::unscanned(&paths::on_disk("res://"));
    read(&Inputs::new(&index, paths::in_project(source), &settings.search()))
}

/// Those that are stored for an animation or an effect, or else the defaults.
pub fn of_file(source: &str) -> Settings {
    let settings = stored(source).map_or_else(default_settings, |values| parse(&values));
    if particles::file_name::is_effect(source) { with_default_encoding(settings) } else { settings }
}

/// How the file's settings say to read it.
pub fn read_options(source: &str) -> reanim::Options {
    let settings = of_file(source);
    with_inputs(source, &settings, |inputs| reanim_bake::read_options(&settings, inputs).0)
}

pub fn stored(source: &str) -> Option<VarDictionary> {
    ImportFile::load(source)?.options()
}

/// What Project Settings > Import Defaults gives new animations.
pub fn default_settings() -> Settings {
    parse(&project_defaults(ANIMATION_IMPORTER))
}

/// Fonts and effects that name no encoding take that of animations, so that it is set once.
pub fn with_default_encoding(settings: Settings) -> Settings {
    if settings.encoding.is_empty() {
        Settings { encoding: default_settings().encoding, ..settings }
    } else {
        settings
    }
}

pub fn parse(values: &VarDictionary) -> Settings {
    let mut settings = Settings::default();
    for (option, value) in values.iter_shared() {
        let option = option.stringify().to_string();
        let choice = || value.try_to_relaxed::<i64>().unwrap_or(0);
        match (option.as_str(), split_clip_option(&option)) {
            ("layout", _) => settings.baked = choice() == 1,
            ("origin", _) => {
                settings.origin = value.try_to_relaxed().unwrap_or(Vector2::ZERO).to_array()
            }
            ("position_scale", _) => {
                settings.position_scale = value.try_to_relaxed().unwrap_or(1.0)
            }
            ("encoding", _) => settings.encoding = value.stringify().to_string(),
            ("variations", _) => settings.variations = choice().max(0) as usize,
            ("preset_events", _) => settings.preset_events = value.booleanize(),
            ("look", _) => settings.look = value.stringify().to_string(),
            ("use_presets", _) => settings.use_presets = value.booleanize(),
            ("extra_clips", _) => settings.extra_clips = table(&value),
            ("looks", _) => settings.looks = table(&value),
            ("layers/leave_out", _) => settings.leave_out_layers = list(&value),
            ("pictures/folders", _) => settings.picture_folders = list(&value),
            ("pictures/extra", _) => settings.extra_pictures = list(&value),
            ("pictures/filter", _) if choice() == 1 => settings.filter = Filter::Linear,
            ("pictures/filter", _) if choice() == 2 => settings.filter = Filter::Nearest,
            ("pictures/numbers", _) => settings.picture_numbers = value.stringify().to_string(),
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
