use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, Range};

use image::RgbaImage;
use reanim::attacher::Ending;
use reanim::{Frame, Reanim, Span};

use crate::pictures::{PictureLoader, under_both_names};

/// What every layout, and the software renderer, is made from.
pub struct Character {
    /// The whole file, also the layers that are left out.
    pub reanim: Reanim,
    /// In draw order.
    pub layers: Vec<Layer>,
    pub clips: Vec<Clip>,
    pub pictures: Pictures,
    /// The first is [`Cue::Nothing`].
    pub cues: Vec<Cue>,
    /// `basic` first, if there is one, and then by name.
    pub looks: Vec<(String, Look)>,
}

pub struct Layer {
    /// Its place among the file's layers.
    pub index_in_file: usize,
    pub name: String,
    /// Unique, and valid as a node's name. It does not depend on which layers are left out.
    pub node: String,
    /// One for each frame, or none if the layer never has a cue.
    pub cues: Vec<CueId>,
    /// The frame that it shows while nothing plays.
    pub rest_frame: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Clip {
    /// Valid in an AnimationLibrary, and unique.
    pub name: String,
    pub span: Span,
    pub fps: f32,
    pub loops: bool,
    /// Phases from 0 to 1, ascending, each with its event's name.
    pub events: Vec<(f64, String)>,
}

/// An index into [`Pictures::images`], and into the regions of the atlas made of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PictureId(pub usize);

/// An index into [`Character::cues`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CueId(pub usize);

#[derive(Default)]
pub struct Pictures {
    /// A strip has one for each cel.
    pub images: Vec<RgbaImage>,
    /// The cels of each id that was found.
    pub(super) cels: BTreeMap<String, Range<usize>>,
    pub(super) loader: PictureLoader,
}

/// What a layer shows at a frame other than its picture: another file, text, or a fill.
#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    Nothing,
    /// Another file, playing.
    Attacher {
        file: String,
        span: Span,
        fps: f32,
        ending: Ending,
        /// Whether it is a walker that is shifted to keep its feet still on the ground.
        plants_feet: bool,
    },
    /// A line in a bitmap font, and where its top-left corner goes.
    Lettering(PictureId, [f32; 2]),
    /// A line for the default font.
    Text(String),
    /// A colour over the whole screen.
    Fill,
}

/// A named outfit. Layers are indices into [`Character::layers`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Look {
    /// For each layer.
    pub hidden: Vec<bool>,
    /// From a layer to the picture that replaces its own.
    pub swaps: BTreeMap<usize, PictureId>,
    /// The look that it starts from, if any.
    pub base: Option<String>,
    /// The layers that its own steps, rather than those of `base`, show or hide. Combining looks
    /// takes only these.
    pub shows_or_hides: BTreeSet<usize>,
    /// Likewise, the layers whose picture its own steps swap.
    pub swapped_layers: BTreeSet<usize>,
}

impl Character {
    pub fn cue(&self, cue: CueId) -> &Cue {
        &self.cues[cue.0]
    }

    /// The layer as the file has it, with its frames.
    pub fn in_file(&self, layer: &Layer) -> &reanim::Layer {
        &self.reanim.layers[layer.index_in_file]
    }
}

impl Layer {
    /// What a user may call it.
    pub fn names(&self) -> [&str; 2] {
        [&self.name, &self.node]
    }
}

impl Clip {
    /// N frames last N / rate seconds, over which their N - 1 intervals are spread.
    pub fn seconds(&self) -> f32 {
        self.span.count() as f32 / self.fps
    }

    /// The number of steps from one frame to the next. A clip of one frame counts as having one.
    pub(crate) fn intervals(&self) -> usize {
        self.span.count().max(2) - 1
    }
}

impl CueId {
    pub const NOTHING: Self = Self(0);
}

impl Pictures {
    /// The picture that a frame names, whether or not the frame is blank.
    pub fn of(&self, frame: &Frame) -> Option<PictureId> {
        let cels = self.cels.get(frame.image.as_deref()?)?;
        Some(PictureId(cels.start + frame.f.round() as usize % cels.len()))
    }

    /// The first cel of each picture, by its id and by its short id, in upper case.
    pub fn by_name(&self) -> BTreeMap<String, PictureId> {
        let first_cel = |(name, cels): (_, &Range<usize>)| (name, PictureId(cels.start));
        under_both_names(&self.cels).map(first_cel).collect()
    }
}

impl Index<PictureId> for Pictures {
    type Output = RgbaImage;

    fn index(&self, picture: PictureId) -> &RgbaImage {
        &self.images[picture.0]
    }
}
