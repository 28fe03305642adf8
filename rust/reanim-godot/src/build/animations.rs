use godot::classes::animation::{LoopMode, TrackType, UpdateMode};
use godot::classes::{Animation, AnimationLibrary};
use godot::prelude::*;
use reanim_bake::scene::{Scene, TrackKey};

use super::resources::{Resources, with_id};

pub fn library(scene: &Scene, resources: &Resources) -> Gd<AnimationLibrary> {
    let paths: Vec<NodePath> = scene.tracks.iter().map(|track| (&track.path).into()).collect();
    let mut library = with_id(AnimationLibrary::new_gd(), "library");

    let mut reset = with_id(Animation::new_gd(), "reset");
    reset.set_length(0.001);
    for (track, path) in scene.tracks.iter().zip(&paths) {
        let key = TrackKey { time: 0.0, value: track.rest, hold: false };
        add_track(&mut reset, path, &[key], resources);
    }
    library.add_animation("RESET", &reset);

    for (index, clip) in scene.clips.iter().enumerate() {
        let mut animation = with_id(Animation::new_gd(), &format!("clip_{index}"));
        animation.set_name(&clip.name);
        animation.set_length(clip.seconds());
        animation.set_step(clip.seconds() / (clip.span.count().max(2) - 1) as f32);
        animation.set_loop_mode(if clip.looped { LoopMode::LINEAR } else { LoopMode::NONE });
        for (track, path) in scene.tracks.iter().zip(&paths) {
            add_track(&mut animation, path, &track.keys[index], resources);
        }
        library.add_animation(&clip.name, &animation);
    }
    library
}

fn add_track(
    animation: &mut Gd<Animation>,
    path: &NodePath,
    keys: &[TrackKey],
    resources: &Resources,
) {
    let index = animation.add_track(TrackType::VALUE);
    animation.track_set_path(index, path);
    // The game never interpolates from the last frame to the first.
    animation.track_set_interpolation_loop_wrap(index, false);

    let times: PackedFloat32Array = keys.iter().map(|key| key.time).collect();
    let easing: PackedFloat32Array =
        keys.iter().map(|key| if key.hold { 0.0 } else { 1.0 }).collect();
    let values: VarArray = keys.iter().map(|key| resources.variant(key.value)).collect();
    let discrete = keys[0].value.is_discrete();
    let update = if discrete { UpdateMode::DISCRETE } else { UpdateMode::CONTINUOUS };
    // Several times faster than inserting the keys one by one.
    let all = vdict! { "times" => &times, "transitions" => &easing, "values" => &values, "update" => update.ord() };
    animation.set(&format!("tracks/{index}/keys"), &all.to_variant());
}
