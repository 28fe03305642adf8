//! Which nodes change, and when. `runtime/tables/changes.gd` describes each field.

use std::collections::HashMap;

use super::column::{Column, Key};
use super::{Changes, CueChanges, Track};
use crate::character::PictureId;

// The bits of `Tracked` in that script.
const POSITION: u8 = 1;
const ROTATION: u8 = 2;
const SCALE: u8 = 4;
const SKEW: u8 = 8;
const TRANSFORM: u8 = POSITION | ROTATION | SCALE | SKEW;
const PICTURE: u8 = 16;
const ALPHA: u8 = 32;
const VISIBILITY: u8 = 64;
const BLEND: u8 = 128;

fn bit_of(property: &str) -> u8 {
    match property {
        "position" => POSITION,
        "rotation" => ROTATION,
        "scale" => SCALE,
        "skew" => SKEW,
        "texture" => PICTURE,
        "self_modulate" => ALPHA,
        "visibility_layer" => VISIBILITY,
        "use_parent_material" => BLEND,
        _ => 0,
    }
}

/// What a layer does at a frame, and on the way to the next.
#[derive(PartialEq)]
struct Interval {
    moves: bool,
    restyles: bool,
    /// Whether it is blank, whether it is additive, and its picture.
    shows: (bool, bool, Option<PictureId>),
}

impl Interval {
    fn new(key: &Key, next: &Key) -> Self {
        Self {
            moves: (key.position, key.angles, key.scale)
                != (next.position, next.angles, next.scale),
            restyles: key.alpha != next.alpha || (next.blank && !key.blank),
            shows: (key.blank, key.additive, key.picture),
        }
    }
}

pub(super) fn find(
    columns: &[Column],
    tracks: &[Track],
    frame_count: usize,
    has_sprites: bool,
) -> Changes {
    let mut by_node = HashMap::<&str, u8>::new();
    for (node, property) in tracks.iter().filter_map(|track| track.path.split_once(':')) {
        *by_node.entry(node).or_default() |= bit_of(property);
    }
    let tracked_on = |node: &str| by_node.get(node).copied().unwrap_or(0);
    let mut changes = Changes::default();
    for (layer, column) in columns.iter().enumerate() {
        let cues = &column.layer.cues;
        if !cues.is_empty() {
            let at_rest = cues[column.layer.rest_frame];
            let by_frame = cues.iter().chain([&at_rest]).map(|cue| cue.0 as i32).collect();
            changes.cues.push(CueChanges {
                layer,
                by_frame,
                tracked: tracked_on(&column.cue_node()),
            });
        }
    }
    if has_sprites {
        let is_only_cues =
            |column: &Column| !column.layer.cues.is_empty() && !column.in_file.has_picture();
        let tracked =
            |column: &Column| if is_only_cues(column) { 0 } else { tracked_on(&column.layer.node) };
        changes.tracked = columns.iter().map(tracked).collect();
        add_lists(&mut changes, columns, frame_count);
    }
    changes
}

fn add_lists(changes: &mut Changes, columns: &[Column], frame_count: usize) {
    let with = |bits: u8| -> Vec<i32> {
        (0..)
            .zip(&changes.tracked)
            .filter(|(_, tracked)| *tracked & bits != 0)
            .map(|(layer, _)| layer)
            .collect()
    };
    (changes.ever_posed, changes.ever_moving, changes.ever_fading, changes.ever_switching) =
        (with(u8::MAX), with(TRANSFORM), with(ALPHA), with(PICTURE | VISIBILITY | BLEND));

    let empty = || vec![Vec::new(); frame_count + 1];
    (changes.moving, changes.restyling, changes.stepping) = (empty(), empty(), empty());
    // The row after the last frame is the pose at rest, in which anything may differ.
    changes.stepping[frame_count].clone_from(&changes.ever_posed);
    for &layer in &changes.ever_posed {
        let (keys, tracked) = (&columns[layer as usize].keys, changes.tracked[layer as usize]);
        let mut before = None;
        for (frame, key) in keys.iter().enumerate() {
            let interval = Interval::new(key, keys.get(frame + 1).unwrap_or(key));
            changes.moving[frame]
                .extend((interval.moves && tracked & TRANSFORM != 0).then_some(layer));
            changes.restyling[frame].extend(interval.restyles.then_some(layer));
            changes.stepping[frame]
                .extend(before.is_some_and(|before| before != interval).then_some(layer));
            before = Some(interval);
        }
    }
}
