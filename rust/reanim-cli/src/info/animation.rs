use reanim::Reanim;
use serde::Serialize;

use super::{Details, section};

#[derive(Serialize)]
pub struct AnimationDetails<'a> {
    fps: f32,
    frames: usize,
    clips: Vec<ClipDetails>,
    layers: Vec<&'a str>,
}

#[derive(Serialize)]
struct ClipDetails {
    name: String,
    first: usize,
    last: usize,
    seconds: f32,
}

pub fn details(reanim: &Reanim) -> AnimationDetails<'_> {
    let clip = |reanim::Clip { name, span }| ClipDetails {
        name,
        first: span.first,
        last: span.last,
        seconds: span.count() as f32 / reanim.fps,
    };
    AnimationDetails {
        fps: reanim.fps,
        frames: reanim.frame_count(),
        clips: reanim.clips().into_iter().map(clip).collect(),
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
            + &section("Layers", &self.layers)
    }
}
