//! Chooses the pose that a scene shows while nothing plays.

use std::cmp::Reverse;

use crate::Presets;
use crate::plan::Clip;
use crate::sheet::Column;

/// The start of the fullest idle clip or, with none, the fullest frame. Idle clips that draw only
/// other layers are added to it, since the game plays a plant's stem and heads as separate clips.
pub(crate) fn choose(columns: &mut [Column], clips: &[Clip], presets: &Presets) {
    let draws = |column: &Column, frame: usize| {
        let has_cue = column.cues.get(frame).is_some_and(|&cue| cue != 0);
        (has_cue || column.keys[frame].drawn().is_some()) && column.keys[frame].alpha > 0.5
    };
    let count = |frame: usize| columns.iter().filter(|column| draws(column, frame)).count();

    let mut idle: Vec<_> = clips.iter().filter(|clip| presets.rests(&clip.name)).collect();
    idle.retain(|clip| count(clip.span.first) > 0);
    // A plain name beats a variant of it (`idle2`, `idle_aquarium`) that draws about as much.
    let fullest = idle.iter().map(|clip| count(clip.span.first)).max().unwrap_or(0);
    idle.sort_by_key(|clip| (count(clip.span.first) * 5 < fullest * 4, clip.name.len()));
    let mut frames: Vec<usize> = idle.iter().map(|clip| clip.span.first).collect();
    if frames.is_empty() {
        let all = 0..columns.first().map_or(0, |column| column.keys.len());
        frames.extend(all.min_by_key(|&frame| Reverse(count(frame))));
    }

    let Some((&main, others)) = frames.split_first() else { return };
    columns.iter_mut().for_each(|column| column.rest = main);
    for &frame in others {
        if !columns.iter().any(|column| draws(column, frame) && draws(column, column.rest)) {
            let added = columns.iter_mut().filter(|column| draws(column, frame));
            added.for_each(|column| column.rest = frame);
        }
    }
}
