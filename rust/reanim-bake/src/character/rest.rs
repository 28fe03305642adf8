//! Chooses the pose that a scene shows while nothing plays.

use std::cmp::Reverse;

use super::{Character, CueId, Layer};
use crate::presets::Presets;

/// The start of the fullest idle clip or, with none, the fullest frame. Idle clips that draw only
/// other layers are added to it, since the game plays a plant's stem and heads as separate clips.
pub(super) fn choose(character: &mut Character, presets: &Presets) {
    let Character { reanim, layers, clips, pictures, .. } = character;
    let draws = |layer: &Layer, index: usize| {
        let frame = reanim.layers[layer.index_in_file].frame(index);
        let has_cue = layer.cues.get(index).is_some_and(|&cue| cue != CueId::NOTHING);
        frame.alpha > 0.5 && (has_cue || (!frame.is_blank() && pictures.of(frame).is_some()))
    };
    let count = |frame: usize| layers.iter().filter(|layer| draws(layer, frame)).count();

    let mut idle: Vec<_> = clips.iter().filter(|clip| presets.rests(&clip.name)).collect();
    idle.retain(|clip| count(clip.span.first) > 0);
    // A plain name beats a variant of it (`idle2`, `idle_aquarium`) that draws about as much.
    let fullest = idle.iter().map(|clip| count(clip.span.first)).max().unwrap_or(0);
    idle.sort_by_key(|clip| (count(clip.span.first) * 5 < fullest * 4, clip.name.len()));
    let mut frames: Vec<usize> = idle.iter().map(|clip| clip.span.first).collect();
    if frames.is_empty() {
        let all = 0..reanim.frame_count();
        frames.extend(all.min_by_key(|&frame| Reverse(count(frame))));
    }

    let Some((&main, others)) = frames.split_first() else { return };
    layers.iter_mut().for_each(|layer| layer.rest_frame = main);
    for &frame in others {
        if !layers.iter().any(|layer| draws(layer, frame) && draws(layer, layer.rest_frame)) {
            let added = layers.iter_mut().filter(|layer| draws(layer, frame));
            added.for_each(|layer| layer.rest_frame = frame);
        }
    }
}
