//! One file's options: which it is offered, and what they are set to.

use std::collections::BTreeMap;

use godot::classes::{ConfigFile, FileAccess, ProjectSettings};
use godot::prelude::*;
use reanim::PictureNumbers;
use reanim_bake::inputs::animation_name;
use reanim_bake::plan::Planner;
use reanim_bake::settings::{ClipSettings, Filter};
use reanim_bake::{Settings, files};

use super::specs::{FIRST, clip_specs, file_specs, split_clip_option};
use super::{context, importer};
use crate::paths;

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
    let numbers = numbers_of(settings).unwrap_or_default();
    let (_, reanim) = files::read(&paths::on_disk(source), numbers.as_ref()).ok()?;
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

/// Gives a new file the options of the one that it was made from.
pub fn copy_options(source: &str, target: &str) {
    let (Some(options), None) = (stored(source), stored(target)) else { return };
    let mut file = ConfigFile::new_gd();
    file.set_value("remap", "importer", &importer::NAME.to_variant());
    for (option, value) in options.iter_shared() {
        file.set_value("params", &option.stringify(), &value);
    }
    file.save(&format!("{target}.import"));
}

fn numbers_of(settings: &Settings) -> Result<Option<PictureNumbers>, String> {
    let path = Some(&settings.picture_numbers).filter(|path| !path.is_empty());
    path.map(|path| files::read_numbers(&paths::on_disk(path))).transpose()
}

pub fn picture_numbers(source: &str) -> Result<Option<PictureNumbers>, String> {
    numbers_of(&expected(source))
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
