//! One animation's options: which it is offered, and what they are set to.

use godot::prelude::*;
use reanim_bake::Settings;
use reanim_bake::character::Source;
use reanim_bake::presets::Presets;

use crate::importers::settings::{ANIMATION_IMPORTER, parse, stored, with_inputs};
use crate::importers::specs::{clip_specs, file_specs};
use crate::pipeline::import_file::project_defaults;

/// Godot drops any stored option that is not listed here, so clips that are set but missing from
/// the file are listed too.
pub fn describe(source: &str) -> Array<AnyDictionary> {
    let settings = expected(source);
    let Offered { mut clips, looks } = offered(source, &settings).unwrap_or_default();
    clips.extend(settings.clips.into_keys());
    clips.sort_by_key(|clip| (clip.to_lowercase(), clip.clone()));
    clips.dedup();

    let mut options: Array<_> =
        file_specs(&looks).iter().map(|spec| spec.describe(spec.name)).collect();
    let clip_specs = clip_specs();
    for clip in clips {
        options.extend(
            clip_specs.iter().map(|spec| spec.describe(&format!("clips/{clip}/{}", spec.name))),
        );
    }
    options
}

/// The names that a file and its presets have.
#[derive(Default)]
struct Offered {
    clips: Vec<String>,
    looks: Vec<String>,
}

fn offered(source: &str, settings: &Settings) -> Option<Offered> {
    with_inputs(source, settings, |inputs| {
        let (bytes, presets) = (inputs.read(inputs.source).ok()?, Presets::load(inputs).0);
        let source = Source::read(&bytes, settings, presets, inputs).ok()?;
        let clips = source.offered_clips(&mut Vec::new()).into_iter().map(|clip| clip.name);
        Some(Offered { clips: clips.collect(), looks: source.look_names() })
    })
}

/// The settings that Godot will import `source` with.
fn expected(source: &str) -> Settings {
    settings(source, &stored(source).unwrap_or_else(|| project_defaults(ANIMATION_IMPORTER)))
}

pub fn settings(source: &str, values: &VarDictionary) -> Settings {
    let mut settings = parse(values);
    // Project-wide defaults may speak of clips that this file never had, which is no mistake.
    if !settings.clips.is_empty() && stored(source).is_none() {
        let offered = offered(source, &settings).unwrap_or_default().clips;
        let is_offered = |name: &str| reanim::names::find_one(name, &offered, |clip| [&**clip]);
        settings.clips.retain(|name, _| is_offered(name).is_some());
    }
    settings
}
