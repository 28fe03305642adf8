//! The AnimationPlayer's library.

use godot_resource::{Document, Properties, Value, properties};

use crate::character::Clip;
use crate::layout::{self, Track, TrackKey};

/// The least length that Godot allows an Animation, in seconds.
pub(super) const SHORTEST_LENGTH: f32 = 0.001;

pub(super) struct Library {
    pub library: Value,
    /// The Animation of each clip.
    pub clips: Vec<Value>,
}

pub(super) fn add_library(
    document: &mut Document,
    clips: &[Clip],
    tracks: &[Track],
    stored: impl Fn(layout::Value) -> Value,
) -> Library {
    let mut reset = properties! { "length" => SHORTEST_LENGTH };
    for (number, track) in tracks.iter().enumerate() {
        let rest = TrackKey { time: 0.0, value: track.rest, hold: false };
        reset.extend(value_track(number, &track.path, &[rest], &stored));
    }
    let mut animations = vec![("RESET", document.add("Animation", "reset", reset))];
    for (index, clip) in clips.iter().enumerate() {
        let mut set = properties! {
            "resource_name" => &*clip.name,
            "length" => clip.seconds(),
            "loop_mode" => i32::from(clip.loops),
            "step" => clip.seconds() / clip.intervals() as f32,
        };
        for (number, track) in tracks.iter().enumerate() {
            set.extend(value_track(number, &track.path, &track.keys[index], &stored));
        }
        animations.push((&clip.name, document.add("Animation", format!("clip_{index}"), set)));
    }
    let clips = animations[1..].iter().map(|(_, clip)| clip.clone()).collect();
    Library { library: library_of(document, animations), clips }
}

pub(super) fn library_of(document: &mut Document, animations: Vec<(&str, Value)>) -> Value {
    let named = animations.into_iter().map(|(name, clip)| (Value::StringName(name.into()), clip));
    document.add(
        "AnimationLibrary",
        "library",
        properties! { "_data" => Value::Dictionary(named.collect()) },
    )
}

fn value_track(
    number: usize,
    path: &str,
    keys: &[TrackKey],
    stored: impl Fn(layout::Value) -> Value,
) -> Properties {
    let is_discrete = keys[0].value.is_discrete();
    track_properties(
        number,
        path,
        is_discrete,
        keys.iter().map(|key| (key.time, key.hold, stored(key.value))),
    )
}

/// Each key is a time, whether it holds until the next, and a value.
pub(super) fn track_properties(
    number: usize,
    path: &str,
    is_discrete: bool,
    keys: impl Iterator<Item = (f32, bool, Value)>,
) -> Properties {
    let (times, transitions, values): (Vec<_>, Vec<_>, Vec<_>) =
        keys.map(|(time, holds, value)| (time, f32::from(!holds), value)).collect();
    let keys = properties! { "times" => times, "transitions" => transitions, "update" => i32::from(is_discrete), "values" => values };
    properties! {
        format!("tracks/{number}/type") => "value",
        format!("tracks/{number}/path") => Value::NodePath(path.into()),
        // The game never interpolates from the last frame to the first.
        format!("tracks/{number}/loop_wrap") => false,
        format!("tracks/{number}/keys") => keys,
    }
}
