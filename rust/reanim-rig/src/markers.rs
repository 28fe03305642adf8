//! A file has no list of clips. Each clip has a *marker* instead: a layer named after it, which is
//! shown from the clip's first frame to its last. A marker may also be one of the parts.

use reanim::{CLIP_PREFIX, Frame, Layer, Span};

use crate::timeline::Timeline;
use crate::{Clip, Note};

pub(crate) struct PlacedLayer {
    /// Its place among the original's layers, if it was one of them.
    pub original_index: Option<usize>,
    pub layer: Layer,
}

/// Gives each clip a marker. `layers` are the parts, in draw order.
pub(crate) fn add(
    layers: &mut Vec<PlacedLayer>,
    clips: &[Clip],
    original: &[Layer],
    timeline: &Timeline,
    notes: &mut Vec<Note>,
) {
    let (mut places, mut markers) = (Vec::new(), Vec::new());
    for (index, clip) in clips.iter().enumerate() {
        let (span, marker) = (timeline.span(index), clip.origin.and_then(|it| it.marker));
        let name = if clip.origin.is_none_or(|it| it.is_renamed) {
            format!("{CLIP_PREFIX}{}", clip.name)
        } else {
            // The clip that plays the whole file needs none.
            let Some(marker) = marker else { continue };
            let name = &original[marker].name;
            let is_marker =
                |it: &&mut PlacedLayer| it.original_index == Some(marker) && it.layer.name == *name;
            if let Some(PlacedLayer { layer: part, .. }) = layers.iter_mut().find(is_marker) {
                show_at_ends(part, span);
                if part.span() != Some(span) {
                    let (clip, part) = (clip.name.clone(), part.name.clone());
                    notes.push(Note::MarkerShownOutside { clip, part });
                }
                continue;
            }
            name.clone()
        };
        let place = marker.filter(|&it| original[it].only_marks_a_clip());
        let frames = marker_frames(clip, span, place.map(|it| &original[it]), timeline);
        markers.push(Layer { name, frames });
        places.push(place);
    }
    // The markers take, in the rig's order, the places that they had among the other layers.
    places.sort();
    for (original_index, layer) in places.into_iter().zip(markers) {
        insert(layers, PlacedLayer { original_index, layer });
    }
}

/// Where the part is blank at an end of its clip, it is shown with alpha 0 instead.
fn show_at_ends(part: &mut Layer, span: Span) {
    for end in [span.first, span.last] {
        if part.frames[end].is_blank() {
            (part.frames[end].f, part.frames[end].alpha) = (0.0, 0.0);
        }
    }
}

/// Shown only within `span`, and otherwise as like the `original` marker as can be.
fn marker_frames(
    clip: &Clip,
    span: Span,
    original: Option<&Layer>,
    timeline: &Timeline,
) -> Vec<Frame> {
    let is_same_length = clip.origin.is_some_and(|it| it.span.count() == clip.frames.len());
    let frame = |(at, source): (usize, &Option<usize>)| {
        let frame = original.zip(*source).map(|(layer, at)| layer.frame(at).clone());
        let (mut frame, is_within) = (frame.unwrap_or_default(), span.frames().contains(&at));
        if is_within && frame.is_blank() && !is_same_length {
            frame.f = 0.0;
        } else if !is_within && !frame.is_blank() {
            frame.f = -1.0;
        }
        frame
    };
    timeline.sources.iter().enumerate().map(frame).collect()
}

/// After the last layer that came before it in the original, or else after the new markers.
fn insert(layers: &mut Vec<PlacedLayer>, marker: PlacedLayer) {
    let came_before =
        |it: &PlacedLayer| it.original_index.is_some() && it.original_index < marker.original_index;
    let is_new_marker =
        |it: &&PlacedLayer| it.original_index.is_none() && it.layer.only_marks_a_clip();
    let place = match layers.iter().rposition(came_before) {
        Some(index) => index + 1,
        None => layers.iter().take_while(is_new_marker).count(),
    };
    layers.insert(place, marker);
}
