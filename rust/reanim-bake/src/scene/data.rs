//! The scripted resources that the runtime reads: `data.gd`, `clip.gd`, `cue.gd` and `changes.gd`.

use godot_resource::{Document, Properties, Value, properties};
use reanim::attacher::Ending;

use super::runtime::scripted;
use crate::character::{Character, Clip, Cue, Look};
use crate::layout::Changes;

/// Those properties of `data.gd` that are the same in every layout.
pub(super) fn describe(
    document: &mut Document,
    character: &Character,
    pictures: &[Value],
    animations: &[Value],
) -> Properties {
    let look = |look: &Look| {
        let swaps = look.swaps.iter().map(|(&layer, to)| (layer.into(), pictures[to.0].clone()));
        Value::from(properties! {
            "hidden" => look.hidden.iter().map(|&hidden| u8::from(hidden)).collect::<Vec<_>>(),
            "swaps" => Value::Dictionary(swaps.collect()),
            "base" => look.base.clone().unwrap_or_default(),
            "shows_or_hides" => look.shows_or_hides.iter().map(|&layer| layer as i32).collect::<Vec<_>>(),
            "replaces" => look.swapped_layers.iter().map(|&layer| layer as i32).collect::<Vec<_>>(),
        })
    };
    let looks =
        character.looks.iter().map(|(name, it)| (Value::StringName(name.clone()), look(it)));
    let clips = character.clips.iter().enumerate().map(|(index, clip)| {
        (
            Value::StringName(clip.name.clone()),
            add_clip(document, index, clip, animations[index].clone()),
        )
    });
    let by_name = character.pictures.by_name().into_iter();
    let picture_names = by_name.map(|(name, picture)| (name, pictures[picture.0].clone()));
    properties! {
        "layers" => character.layers.iter().map(|layer| layer.name.clone()).collect::<Vec<_>>(),
        "nodes" => character.layers.iter().map(|layer| layer.node.clone()).collect::<Vec<_>>(),
        "frame_count" => character.reanim.frame_count(),
        "ground" => character.reanim.ground_travel(),
        "clips" => Value::Dictionary(clips.collect()),
        "pictures" => pictures.to_vec(),
        "picture_names" => picture_names.collect::<Properties>(),
        "looks" => Value::Dictionary(looks.collect()),
    }
}

fn add_clip(document: &mut Document, index: usize, clip: &Clip, animation: Value) -> Value {
    let (phases, names): (Vec<_>, Vec<_>) = clip.events.iter().cloned().unzip();
    let set = properties! {
        "name" => Value::StringName(clip.name.clone()),
        "first" => clip.span.first,
        "last" => clip.span.last,
        "fps" => clip.fps,
        "loops" => clip.loops,
        "event_phases" => phases,
        "event_names" => names,
        "animation" => animation,
    };
    scripted(document, "clip", &format!("plan_{index}"), set)
}

pub(super) fn add_cue(
    document: &mut Document,
    index: usize,
    cue: &Cue,
    pictures: &[Value],
) -> Value {
    let set = match cue {
        Cue::Nothing => Vec::new(),
        Cue::Attacher { file, span, fps, ending, plants_feet } => properties! {
            "scene" => document.external("PackedScene", &format!("res://{file}")),
            "first" => span.first,
            "last" => span.last,
            "fps" => *fps,
            "loops" => *ending == Ending::Loop,
            "vanishes" => *ending == Ending::Once,
            "plants_feet" => *plants_feet,
        },
        Cue::Lettering(picture, corner) => {
            properties! { "picture" => pictures[picture.0].clone(), "corner" => *corner }
        }
        Cue::Text(text) => properties! { "text" => text.as_str() },
        Cue::Fill => properties! { "fills" => true },
    };
    scripted(document, "cue", &format!("cue_{index}"), set)
}

pub(super) fn add_changes(document: &mut Document, changes: Changes) -> Value {
    let by_frame = |lists: Vec<Vec<i32>>| lists.into_iter().map(Value::from).collect::<Vec<_>>();
    let cue_tracked =
        changes.cues.iter().map(|cues| (cues.layer.into(), i32::from(cues.tracked).into()));
    let cue_tracked = Value::Dictionary(cue_tracked.collect());
    let cues = changes.cues.into_iter().map(|cues| (cues.layer.into(), cues.by_frame.into()));
    let set = properties! {
        "tracked" => changes.tracked,
        "ever_posed" => changes.ever_posed,
        "ever_moving" => changes.ever_moving,
        "ever_fading" => changes.ever_fading,
        "ever_switching" => changes.ever_switching,
        "moving" => by_frame(changes.moving),
        "restyling" => by_frame(changes.restyling),
        "stepping" => by_frame(changes.stepping),
        "cues" => Value::Dictionary(cues.collect()),
        "cue_tracked" => cue_tracked,
    };
    scripted(document, "tables/changes", "changes", set)
}
