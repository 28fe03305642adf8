use reanim::Reanim;
use reanim_bake::Settings;
use reanim_bake::character::Source;
use reanim_bake::presets::Presets;
use serde::Serialize;

use super::{Details, section};

#[derive(Serialize)]
pub struct AnimationDetails<'a> {
    fps: f32,
    frames: usize,
    clips: Vec<ClipDetails>,
    looks: Vec<String>,
    layers: Vec<&'a str>,
}

#[derive(Serialize)]
struct ClipDetails {
    name: String,
    first: usize,
    last: usize,
    seconds: f32,
}

/// With the clips and looks that `presets` add to a file at `path`.
pub fn details<'a>(path: &str, reanim: &'a Reanim, presets: Presets) -> AnimationDetails<'a> {
    let settings = Settings::default();
    let source = Source::of(path, reanim.clone(), &settings, presets);
    let clip = |reanim::Clip { name, span }| ClipDetails {
        name,
        first: span.first,
        last: span.last,
        seconds: span.count() as f32 / reanim.fps,
    };
    AnimationDetails {
        fps: reanim.fps,
        frames: reanim.frame_count(),
        clips: source.offered_clips(&mut Vec::new()).into_iter().map(clip).collect(),
        looks: source.look_names(),
        layers: reanim.layers.iter().map(|layer| layer.name.as_str()).collect(),
    }
}

impl Details for AnimationDetails<'_> {
    fn describe(&self) -> String {
        let clips = self.clips.iter().map(|ClipDetails { name, first, last, seconds }| {
            format!("{name:24} frames {first}-{last}, {seconds:.2} s")
        });
        format!("{} frames at {} a second", self.frames, self.fps)
            + &section("Clips", clips)
            + &section("Looks", &self.looks)
            + &section("Layers", &self.layers)
    }
}
