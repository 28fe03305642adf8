//! Joins the original's layers, the rig's parts and the clips' markers into one file.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use popcap::{Cause, Result};
use reanim::{CLIP_PREFIX, Frame, Layer, RawLayer, RawReanim, Reanim, TIMELINE, encode, limits};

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
    /// The pairs of clips of which it has been said that they share an edit.
    noted: BTreeSet<(usize, usize)>,
}

fn blank() -> Frame {
    Frame { f: -1.0, ..Frame::default() }
}

/// `original` has layers of equal length.
pub fn compile(rig: &Samples, original: Option<&Reanim>) -> Result<Compiled> {
    if rig.clips.is_empty() {
        return Err(Cause::Lacks("clips; add an animation to its AnimationPlayer".into()).into());
    }
    if original.is_some_and(|it| it.fps != rig.fps) {
        refuse_resampling_shared_frames(rig)?;
    }
    let layers = original.map_or(&[][..], |original| &original.layers);
    let markers: Vec<_> = rig.clips.iter().filter_map(|clip| clip.origin?.marker).collect();
    // The clip that is the whole file still plays the frames of a removed one.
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
    let parts = (0..rig.parts.len())
        .map(|part| (rig.parts[part].origin.map(|it| it.layer), compiler.part(part)));
    let mut layers: Vec<_> = parts.collect();
    compiler.add_markers(&mut layers);
    let raw = |(_, layer): &(_, Layer)| RawLayer {
        name: layer.name.clone(),
        frames: encode(&layer.frames),
    };
    let reanim = RawReanim { fps: rig.fps, layers: layers.iter().map(raw).collect(), xnb_scale: 0 };
    // As the file spells them, which Godot may not allow.
    let kept_name = |origin: ClipOrigin| {
        original?.layers[origin.marker.filter(|_| !origin.is_renamed)?].clip_name()
    };
    let kept: Vec<_> = rig.clips.iter().filter_map(|clip| kept_name(clip.origin?)).collect();
    let is_new = |name: &String| {
        name != TIMELINE && !kept.contains(&&**name) && rig.clips.iter().all(|it| it.name != *name)
    };
    let names = Reanim::check(&reanim)?.clips().into_iter().map(|clip| clip.name);
    compiler.notes.extend(names.filter(is_new).map(Note::UnintendedClip));
    Ok(Compiled { reanim, notes: compiler.notes })
}

/// Each clip is resampled by itself, which would tear apart the frames that two of them share.
fn refuse_resampling_shared_frames(rig: &Samples) -> Result<()> {
    let kept = || rig.clips.iter().filter_map(|clip| Some((clip, clip.origin?.span)));
    for (clip, span) in kept().filter(|(clip, span)| clip.frames.len() != span.count()) {
        let mut overlapping =
            kept().filter(|(_, it)| it.first <= span.last && span.first <= it.last);
        if let Some((other, _)) = overlapping.find(|(_, it)| *it != span) {
            let field =
                format!("with clips {:?} and {:?} sharing frames, `fps`", clip.name, other.name);
            return Err(Cause::bad_value(field, rig.fps, "that of the original").into());
        }
    }
    Ok(())
}

impl Compiler<'_> {
    fn part(&mut self, index: usize) -> Layer {
        let (rig, part) = (self.rig, &self.rig.parts[index]);
        let original = part.origin.map(|it| &self.original[it.layer]);
        let original_frame = |source: &Option<usize>| {
            original.zip(*source).map_or_else(blank, |(it, at)| it.frame(at).clone())
        };
        let before: Vec<_> = self.timeline.sources.iter().map(original_frame).collect();
        let (mut frames, mut edited_by) = (before.clone(), HashMap::new());
        // Of two clips that edit one frame, the shorter wins.
        let mut order: Vec<_> = (0..rig.clips.len()).collect();
        order.sort_by_key(|&clip| Reverse(rig.clips[clip].frames.len()));
        for clip in order {
            let places = self.timeline.frames[clip].clone();
            // What the rig was made to show, also where another clip has since blanked the frame.
            let source =
                |at: usize| rig.clips[clip].origin.map(|it| (it.span.first + at).min(it.span.last));
            let shown: Vec<_> = (0..places.len()).map(|at| original_frame(&source(at))).collect();
            let samples = rig.clips[clip].frames.iter().map(|samples| &samples[index]);
            let mut edited: Vec<_> =
                shown.iter().zip(samples).map(|(it, sample)| merged(it, sample, rig)).collect();
            keep_angles_continuous(&mut edited, &shown);
            for (at, frame) in
                edited.into_iter().enumerate().filter(|(at, frame)| *frame != shown[*at])
            {
                let rival =
                    edited_by.insert(places[at], clip).filter(|_| frames[places[at]] != frame);
                self.note_sharing(clip, at, rival, &part.name);
                frames[places[at]] = frame;
            }
        }
        hold_through_new_blanks(&mut frames, |at| {
            original.and(self.timeline.sources[at]).is_none() && !edited_by.contains_key(&at)
        });
        let kept_name = original.filter(|_| part.origin.is_some_and(|it| !it.is_renamed));
        Layer { name: kept_name.map_or(&part.name, |layer| &layer.name).clone(), frames }
    }

    /// `rival` has given the same frame another edit.
    fn note_sharing(&mut self, clip: usize, at: usize, rival: Option<usize>, part: &str) {
        let (frame, seconds) = (self.timeline.frames[clip][at], at as f32 / self.rig.fps);
        for other in (0..self.rig.clips.len()).filter(|&other| other != clip) {
            let is_rival = rival == Some(other);
            let key = (clip + usize::from(is_rival) * self.rig.clips.len(), other);
            if self.timeline.span(other).frames().contains(&frame) && self.noted.insert(key) {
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

    /// `layers` are those of the parts, each with its index in the original.
    fn add_markers(&mut self, layers: &mut Vec<(Option<usize>, Layer)>) {
        let (mut places, mut markers) = (Vec::new(), Vec::new());
        for (index, clip) in self.rig.clips.iter().enumerate() {
            let (span, marker) = (self.timeline.span(index), clip.origin.and_then(|it| it.marker));
            let is_renamed = clip.origin.is_none_or(|it| it.is_renamed);
            let part = layers.iter_mut().find(|(origin, layer)| {
                marker.is_some()
                    && *origin == marker
                    && layer.name == self.original[marker.unwrap_or(0)].name
            });
            match part {
                _ if marker.is_none() && !is_renamed => {}
                Some((_, part)) if !is_renamed => self.fit_marking_part(part, index),
                _ => {
                    let own = marker.filter(|&it| self.original[it].only_marks_a_clip());
                    let name =
                        marker.filter(|_| !is_renamed).map(|it| self.original[it].name.clone());
                    let is_same_length =
                        clip.origin.is_some_and(|it| it.span.count() == clip.frames.len());
                    let frame = |(at, source): (usize, &Option<usize>)| {
                        let original = own
                            .zip(*source)
                            .map(|(layer, at)| self.original[layer].frame(at).clone());
                        let (frame, is_within) =
                            (original.unwrap_or_default(), span.frames().contains(&at));
                        let keeps_f =
                            frame.is_blank() != is_within || (is_within && is_same_length);
                        Frame {
                            f: if keeps_f { frame.f } else { f32::from(is_within) - 1.0 },
                            ..frame
                        }
                    };
                    let frames = self.timeline.sources.iter().enumerate().map(frame).collect();
                    markers.push(Layer {
                        name: name.unwrap_or_else(|| format!("{CLIP_PREFIX}{}", clip.name)),
                        frames,
                    });
                    places.push(own);
                }
            }
        }
        // The markers take, in the rig's order, the places that they had among the other layers.
        places.sort();
        for (place, marker) in places.into_iter().zip(markers) {
            let after = layers.iter().rposition(|(origin, _)| origin.is_some() && *origin < place);
            let new_ones = layers
                .iter()
                .take_while(|(origin, it)| origin.is_none() && it.only_marks_a_clip())
                .count();
            layers.insert(after.map_or(new_ones, |index| index + 1), (place, marker));
        }
    }

    /// A clip reaches from its marker's first shown frame to its last, also if that is a part.
    fn fit_marking_part(&mut self, part: &mut Layer, clip: usize) {
        let span = self.timeline.span(clip);
        for end in [span.first, span.last] {
            if part.frames[end].is_blank() {
                (part.frames[end].f, part.frames[end].alpha) = (0.0, 0.0);
            }
        }
        if part.span() != Some(span) {
            let (clip, part) = (self.rig.clips[clip].name.clone(), part.name.clone());
            self.notes.push(Note::MarkerShownOutside { clip, part });
        }
    }
}

/// Otherwise each of those frames would set every number back to its default.
fn hold_through_new_blanks(frames: &mut [Frame], is_new_blank: impl Fn(usize) -> bool) {
    for at in (1..frames.len()).filter(|&at| is_new_blank(at)) {
        frames[at] = Frame { f: -1.0, ..frames[at - 1].clone() };
    }
}
