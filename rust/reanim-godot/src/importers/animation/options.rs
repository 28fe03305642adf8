//! One file's options: which it is offered, and what they are set to.

use std::collections::BTreeMap;

use game_folder::{Index, Inputs};
use godot::prelude::*;
use reanim_bake::Settings;
use reanim_bake::character::{self, Source};
use reanim_bake::presets::Presets;
use reanim_bake::settings::{ClipSettings, Filter};

use super::specs::{LAYOUT, clip_specs, file_specs, split_clip_option};
use crate::paths;
use crate::pipeline::import_file::{ImportFile, project_defaults};

pub const IMPORTER_NAME: &str = "reanim";
/// The options that hold a path, or a list of them.
pub const PATH_OPTIONS: [&str; 2] = ["pictures/folders", "pictures/numbers"];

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

/// For reading files by their paths, outside any import.
fn with_inputs<T>(source: &str, settings: &Settings, read: impl FnOnce(&Inputs) -> T) -> T {
    let index = Index::unscanned(&paths::on_disk("res://"));
    read(&Inputs::new(&index, paths::in_project(source), &settings.search()))
}

fn offered_clips(source: &str, settings: &Settings) -> Option<Vec<String>> {
    with_inputs(source, settings, |inputs| {
        let (bytes, presets) = (inputs.read(inputs.source).ok()?, Presets::load(inputs).0);
        let clips =
            Source::read(&bytes, settings, presets, inputs).ok()?.offered_clips(&mut Vec::new());
        Some(clips.into_iter().map(|clip| clip.name).collect())
    })
}

/// How the file's settings say to read it.
pub fn read_options(source: &str) -> reanim::Options {
    let settings = expected(source);
    with_inputs(source, &settings, |inputs| character::read_options(&settings, inputs).0)
}

fn stored(source: &str) -> Option<VarDictionary> {
    ImportFile::load(source)?.options()
}

/// The settings that Godot will import `source` with.
fn expected(source: &str) -> Settings {
    settings(source, &stored(source).unwrap_or_else(|| project_defaults(IMPORTER_NAME)))
}

/// What Project Settings > Import Defaults gives new files.
pub fn default_settings() -> Settings {
    parse(&project_defaults(IMPORTER_NAME))
}

pub fn settings(source: &str, values: &VarDictionary) -> Settings {
    let mut settings = parse(values);
    // Project-wide defaults may speak of clips that this file never had, which is no mistake.
    if !settings.clips.is_empty() && stored(source).is_none() {
        let offered = offered_clips(source, &settings).unwrap_or_default();
        let is_offered = |name: &str| reanim::names::find_one(name, &offered, |clip| [&**clip]);
        settings.clips.retain(|name, _| is_offered(name).is_some());
    }
    settings
}

fn parse(values: &VarDictionary) -> Settings {
    let mut settings = Settings::default();
    for (option, value) in values.iter_shared() {
        let option = option.stringify().to_string();
        let choice = || value.try_to_relaxed::<i64>().unwrap_or(0);
        match (option.as_str(), split_clip_option(&option)) {
            (LAYOUT, _) => settings.baked = choice() == 1,
            ("origin", _) => {
                settings.origin = value.try_to_relaxed().unwrap_or(Vector2::ZERO).to_array()
            }
            ("position_scale", _) => {
                settings.position_scale = value.try_to_relaxed().unwrap_or(1.0)
            }
            ("encoding", _) => settings.encoding = value.stringify().to_string(),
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
