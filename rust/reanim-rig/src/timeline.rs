//! Where each clip's frames go in the file.
//!
//! Frames move only when a clip gets longer. A clip that gets shorter, or is removed, leaves blank
//! frames behind, and a new one goes at the end.

use std::collections::BTreeMap;

use reanim::Span;

use crate::{Clip, ClipOrigin, Note};

pub(crate) struct Timeline {
    /// For each frame of the new file, the frame of the original that it is a copy of before any
    /// edits. `None` for a blank one.
    pub sources: Vec<Option<usize>>,
    /// For each clip, the file's frame for each of its own.
    pub frames: Vec<Vec<usize>>,
}

impl Timeline {
    /// `removed` are the spans of the original's clips that the rig no longer has.
    pub fn new(
        clips: &[Clip],
        original_length: usize,
        removed: &[Span],
        notes: &mut Vec<Note>,
    ) -> Self {
        let kept = || clips.iter().filter_map(|clip| Some((clip, clip.origin?)));
        // From a frame of the original to the number of new frames that follow it.
        let mut insertions = BTreeMap::<usize, usize>::new();
        let (mut is_dropped, mut length) = (vec![false; original_length], original_length);
        removed.iter().for_each(|span| is_dropped[span.frames()].fill(true));
        for (clip, origin) in
            kept().filter(|(clip, origin)| clip.frames.len() != origin.span.count())
        {
            let (span, end) = (origin.span, origin.span.first + clip.frames.len());
            if end > span.last {
                let count = insertions.entry(span.last).or_default();
                *count = (*count).max(end - span.last - 1);
            } else if origin.marker.is_none() && span.last + 1 == original_length {
                length = end;
            } else {
                is_dropped[end..=span.last].fill(true);
            }
            let is_affected = |(other, other_origin): &(&Clip, ClipOrigin)| {
                let plays_whole_file = other_origin.marker.is_none();
                let surrounds_new_frames = end > span.last && other_origin.span.last > span.last;
                other.name != clip.name
                    && other_origin.span.first <= span.last
                    && (plays_whole_file || surrounds_new_frames)
            };
            let note = |(other, _): (&Clip, _)| Note::SharedLength {
                clip: clip.name.clone(),
                other: other.name.clone(),
            };
            notes.extend(kept().filter(is_affected).map(note));
        }
        // A frame stays as long as any clip with a marker still plays it.
        for (clip, origin) in kept().filter(|(_, origin)| origin.marker.is_some()) {
            let end = (origin.span.first + clip.frames.len()).min(origin.span.last + 1);
            is_dropped[origin.span.first..end].fill(false);
            length = length.max(end);
        }

        let (mut sources, mut places) = (Vec::new(), Vec::new());
        for (frame, is_dropped) in is_dropped.into_iter().enumerate().take(length) {
            places.push(sources.len());
            let copies = 1 + insertions.get(&frame).unwrap_or(&0);
            sources.extend(std::iter::repeat_n((!is_dropped).then_some(frame), copies));
        }
        let place = |clip: &Clip| match clip.origin.map(|origin| origin.span) {
            Some(span) => {
                let own = |index: usize| (span.first + index).min(span.last).min(length - 1);
                (0..clip.frames.len())
                    .map(|it| places[own(it)] + (it + 1).saturating_sub(span.count()))
                    .collect()
            }
            None => {
                sources.resize(sources.len() + clip.frames.len(), None);
                (sources.len() - clip.frames.len()..sources.len()).collect()
            }
        };
        let frames = clips.iter().map(place).collect();
        Self { sources, frames }
    }

    pub fn span(&self, clip: usize) -> Span {
        let frames = &self.frames[clip];
        Span { first: frames[0], last: frames[frames.len() - 1] }
    }
}
