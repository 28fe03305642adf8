//! Joins the original's layers, the rig's parts and the clips' markers into one file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use popcap::{Cause, Result};
use reanim::{Frame, Layer, RawLayer, RawReanim, Reanim, TIMELINE, encode, limits};

use crate::markers::{self, PlacedLayer};
use crate::placement::{keep_angles_continuous, merged};
use crate::timeline::Timeline;
use crate::{ClipOrigin, Note, Samples};

pub struct Compiled {
    pub reanim: RawReanim,
    pub notes: Vec<Note>,
}

struct Compiler<'a> {
    rig: &'a Samples,
    original: &'a [Layer],
    timeline: Timeline,
    notes: Vec<Note>,
    /// So that each note is given once: the two clips, and whether their edits conflict.
    noted: BTreeSet<(usize, usize, bool)>,
}

fn blank() -> Frame {
    Frame { f: -1.0, ..Frame::default() }
}

/// The layers of `original` must be of equal length; see [`Reanim::padded`].
pub fn compile(rig: &Samples, original: Option<&Reanim>) -> Result<Compiled> {
    if rig.clips.is_empty() {
        return Err(Cause::Lacks("clips; add an animation to its AnimationPlayer".into()).into());
    }
    if original.is_some_and(|it| it.fps != rig.fps) {
        refuse_resampling_shared_frames(rig)?;
    }
    let layers = original.map_or(&[][..], |original| &original.layers);
    let markers: Vec<_> = rig.clips.iter().filter_map(|clip| clip.origin?.marker).collect();
    // The frames of a removed clip stay if there is a clip that plays the whole file.
    let keeps_timeline = rig.clips.iter().any(|it| it.origin.is_some_and(|it| it.marker.is_none()));
    let removed = (0..layers.len()).filter(|index| {
        !keeps_timeline && !markers.contains(index) && layers[*index].only_marks_a_clip()
    });
    let removed: Vec<_> = removed.filter_map(|index| layers[index].span()).collect();
    let mut notes = Vec::new();
    let timeline =
        Timeline::new(&rig.clips, original.map_or(0, Reanim::frame_count), &removed, &mut notes);
    limits::check_size(rig.parts.len() + rig.clips.len(), timeline.sources.len())?;

    let mut compiler = Compiler { rig, original: layers, timeline, notes, noted: BTreeSet::new() };
    let part = |index: usize| PlacedLayer {
        original_index: rig.parts[index].origin.map(|origin| origin.layer),
        layer: compiler.part(index),
    };
    let mut placed: Vec<_> = (0..rig.parts.len()).map(part).collect();
    let Compiler { timeline, mut notes, .. } = compiler;
    markers::add(&mut placed, &rig.clips, layers, &timeline, &mut notes);
    let raw = |PlacedLayer { layer, .. }: &PlacedLayer| RawLayer {
        name: layer.name.clone(),
        frames: encode(&layer.frames),
    };
    let reanim = RawReanim { fps: rig.fps, layers: placed.iter().map(raw).collect(), xnb_scale: 0 };
    // A clip that was not renamed keeps the file's spelling, which may differ from Godot's.
    let kept_name = |origin: ClipOrigin| {
        original?.layers[origin.marker.filter(|_| !origin.is_renamed)?].clip_name()
    };
    let kept: Vec<_> = rig.clips.iter().filter_map(|clip| kept_name(clip.origin?)).collect();
    let is_new = |name: &String| {
        name != TIMELINE && !kept.contains(&&**name) && rig.clips.iter().all(|it| it.name != *name)
    };
    let names = Reanim::check(&reanim)?.clips().into_iter().map(|clip| clip.name);
    notes.extend(names.filter(is_new).map(Note::UnintendedClip));
    Ok(Compiled { reanim, notes })
}

/// Each clip is resampled by itself, which would tear apart the frames that two of them share.
fn refuse_resampling_shared_frames(rig: &Samples) -> Result<()> {
    let kept = || rig.clips.iter().filter_map(|clip| Some((clip, clip.origin?.span)));
    for (clip, span) in kept().filter(|(clip, span)| clip.frames.len() != span.count()) {
        if let Some((other, _)) = kept().find(|(_, it)| it.overlaps(span) && *it != span) {
            let field =
                format!("with clips {:?} and {:?} sharing frames, `fps`", clip.name, other.name);
            return Err(Cause::bad_value(field, rig.fps, "that of the original").into());
        }
    }
    Ok(())
}

/// What a clip makes of a part at its own frame `at`.
struct Edit {
    clip: usize,
    at: usize,
    frame: Frame,
}

impl Compiler<'_> {
    fn part(&mut self, index: usize) -> Layer {
        let (rig, part) = (self.rig, &self.rig.parts[index]);
        let original = part.origin.map(|it| &self.original[it.layer]);
        let original_frame = |source: &Option<usize>| {
            original.zip(*source).map_or_else(blank, |(it, at)| it.frame(at).clone())
        };
        let mut frames: Vec<_> = self.timeline.sources.iter().map(original_frame).collect();
        // By frame of the file, each clip that edits it and how. The last one counts.
        let mut edits = BTreeMap::<usize, Vec<Edit>>::new();
        // Of two clips that edit one frame, the shorter wins.
        let mut order: Vec<_> = (0..rig.clips.len()).collect();
        order.sort_by_key(|&clip| Reverse(rig.clips[clip].frames.len()));
        for clip in order {
            let places = self.timeline.frames[clip].clone();
            // Edits are found by comparing with the original. `frames` will not do for that, as
            // a change to another clip may have blanked the frame.
            let source =
                |at: usize| rig.clips[clip].origin.map(|it| (it.span.first + at).min(it.span.last));
            let unedited: Vec<_> =
                (0..places.len()).map(|at| original_frame(&source(at))).collect();
            let samples = rig.clips[clip].frames.iter().map(|samples| &samples[index]);
            let mut edited: Vec<_> =
                unedited.iter().zip(samples).map(|(it, sample)| merged(it, sample, rig)).collect();
            keep_angles_continuous(&mut edited, &unedited);
            for (at, frame) in
                edited.into_iter().enumerate().filter(|(at, frame)| *frame != unedited[*at])
            {
                frames[places[at]] = frame.clone();
                edits.entry(places[at]).or_default().push(Edit { clip, at, frame });
            }
        }
        edits.iter().for_each(|(&place, edits)| self.note_sharing(place, edits, &part.name));
        hold_through_new_blanks(&mut frames, |at| {
            original.and(self.timeline.sources[at]).is_none() && !edits.contains_key(&at)
        });
        let kept_name = original.filter(|_| part.origin.is_some_and(|it| !it.is_renamed));
        Layer { name: kept_name.map_or(&part.name, |layer| &layer.name).clone(), frames }
    }

    /// Notes the clips that have the file's frame `place`, and did not ask for the edit that counts.
    fn note_sharing(&mut self, place: usize, edits: &[Edit], part: &str) {
        let Some(&Edit { clip, at, ref frame }) = edits.last() else { return };
        let seconds = at as f32 / self.rig.fps;
        for other in 0..self.rig.clips.len() {
            let its_own = edits.iter().find(|edit| edit.clip == other);
            let is_rival = its_own.is_some();
            let is_changed = self.timeline.span(other).frames().contains(&place)
                && its_own.is_none_or(|edit| edit.frame != *frame);
            if is_changed && self.noted.insert((clip, other, is_rival)) {
                let [clip, other] = [clip, other].map(|index| self.rig.clips[index].name.clone());
                let part = part.to_owned();
                self.notes.push(if is_rival {
                    Note::Conflict { clip, other, part, seconds }
                } else {
                    Note::SharedEdit { clip, other, part, seconds }
                });
            }
        }
    }
}

/// Makes each new blank frame repeat the numbers of the frame before it. Otherwise the file would
/// have to set them all back to their defaults there.
fn hold_through_new_blanks(frames: &mut [Frame], is_new_blank: impl Fn(usize) -> bool) {
    for at in (1..frames.len()).filter(|&at| is_new_blank(at)) {
        frames[at] = Frame { f: -1.0, ..frames[at - 1].clone() };
    }
}
