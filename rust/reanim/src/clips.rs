//! Which stretches of the timeline are offered as clips.

use std::collections::HashSet;

use crate::{Layer, Reanim, Span, names};

/// The clip that is the whole file.
pub const TIMELINE: &str = "timeline";

#[derive(Debug, Clone, PartialEq)]
pub struct Clip {
    pub name: String,
    pub span: Span,
}

impl Layer {
    /// What follows `anim_` in the name.
    pub fn clip_name(&self) -> Option<&str> {
        names::without_clip_prefix(&self.name)
    }

    /// Whether it is there for nothing but to say which frames a clip has.
    pub fn only_marks_a_clip(&self) -> bool {
        let has_text = self.frame(usize::MAX).text.is_some();
        self.clip_name().is_some()
            && self.span().is_some()
            && !(self.has_picture() || self.moves() || has_text)
    }
}

impl Reanim {
    /// Each `anim_` layer that is ever shown and is not a body part, in file order; then the
    /// timeline, if there is no other clip or something is drawn outside them all. Never empty.
    pub fn clips(&self) -> Vec<Clip> {
        let named: Vec<_> = (self.layers.iter())
            .filter_map(|layer| Some((layer.clip_name()?, layer.span()?, layer.has_picture())))
            .collect();
        let marked: Vec<Span> =
            named.iter().filter(|(.., pictured)| !pictured).map(|(_, span, _)| *span).collect();

        let mut seen = HashSet::new();
        let mut clips = Vec::new();
        for (name, span, pictured) in named {
            let is_part = pictured && marked.iter().any(|&marker| span.strictly_contains(marker));
            if !is_part && seen.insert(name.to_lowercase()) {
                clips.push(Clip { name: name.to_owned(), span });
            }
        }
        if !seen.contains(TIMELINE) && (clips.is_empty() || self.draws_outside(&clips)) {
            clips.push(Clip { name: TIMELINE.to_owned(), span: self.timeline() });
        }
        clips
    }

    /// The game takes the whole file to be as long as its first layer.
    pub fn timeline(&self) -> Span {
        let length = self.layers.iter().map(|layer| layer.frames.len()).find(|&count| count > 0);
        Span { first: 0, last: length.unwrap_or(1) - 1 }
    }

    fn draws_outside(&self, clips: &[Clip]) -> bool {
        let uncovered =
            |index: &usize| !clips.iter().any(|clip| clip.span.frames().contains(index));
        self.timeline().frames().filter(uncovered).any(|index| {
            let mut frames = self.layers.iter().map(|layer| layer.frame(index));
            frames.any(|frame| !frame.is_blank() && (frame.image.is_some() || frame.text.is_some()))
        })
    }
}
