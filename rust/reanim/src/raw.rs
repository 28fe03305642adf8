//! What a file says, unchecked. Every flavour reads to and writes from these types.

use std::sync::Arc;

use byteorder::LittleEndian;
use popcap::{Cursor, Result};

use crate::{limits, names};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RawReanim {
    pub fps: f32,
    /// In draw order.
    pub layers: Vec<RawLayer>,
    /// How the Windows Phone game rescales the file. Kept for conversions, and otherwise unused.
    pub xnb_scale: u8,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RawLayer {
    pub name: String,
    pub frames: Vec<RawFrame>,
}

/// The fields that one frame sets. `None` repeats the previous frame's value.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RawFrame {
    /// In the order of [`Self::NUMBERS`].
    pub numbers: [Option<f32>; 8],
    /// In the order of [`Self::WORDS`]; never empty strings.
    pub words: [Option<Arc<str>>; 4],
}

impl RawReanim {
    /// The game's rate for a file that gives none.
    pub(crate) const DEFAULT_FPS: f32 = 12.0;

    /// The length of the longest layer.
    pub fn frame_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.frames.len()).max().unwrap_or(0)
    }

    /// Multiplies x and y. Pictures keep their size.
    pub fn scale_positions(&mut self, factor: f32) {
        let frames = self.layers.iter_mut().flat_map(|layer| &mut layer.frames);
        frames.flat_map(|frame| &mut frame.numbers[..2]).flatten().for_each(|at| *at *= factor);
    }

    /// Gives every layer the length of the longest, with frames that change nothing on screen.
    pub fn pad(&mut self) {
        let length = self.frame_count();
        for layer in self.layers.iter_mut().filter(|layer| layer.frames.len() < length) {
            // A layer that only marks a clip goes blank, since holding it would lengthen the clip.
            let marks_a_clip = names::without_clip_prefix(&layer.name).is_some()
                && layer.frames.iter().all(|frame| frame.words.iter().all(Option::is_none));
            let end = layer.frames.len();
            layer.frames.resize(length, RawFrame::default());
            if marks_a_clip || end == 0 {
                layer.frames[end].numbers[RawFrame::CEL] = Some(-1.0);
            }
        }
    }
}

impl RawLayer {
    /// Reads a count of frames and then each of them, as one of `layer_count` layers.
    pub(crate) fn read<'a>(
        name: String,
        layer_count: usize,
        cursor: &mut Cursor<'a, LittleEndian>,
        frame: impl Fn(&mut Cursor<'a, LittleEndian>) -> Result<RawFrame>,
    ) -> Result<Self> {
        let count = cursor.count(limits::LAYER_FRAMES, "frames").map_err(|e| e.in_layer(&name))?;
        limits::check_size(layer_count, count).map_err(|e| e.at_offset(cursor.offset - 4))?;
        let next = |index| frame(cursor).map_err(|error| error.in_layer(&name).in_frame(index));
        Ok(Self { frames: (0..count).map(next).collect::<Result<_>>()?, name })
    }
}

impl RawFrame {
    /// How the game, and the tools that follow it, write a number that is not set.
    pub(crate) const UNSET: f32 = -10000.0;
    /// What the TV flavour has and a frame here has not, for a note.
    pub(crate) const TV_EXTRAS: &str = "a TV file's picture path or second picture";
    /// The index of `f` among the numbers.
    pub const CEL: usize = 6;
    pub const NUMBERS: [&str; 8] = ["x", "y", "kx", "ky", "sx", "sy", "f", "a"];
    /// Picture id, font id, text, and blend mode (`add` or `normal`).
    pub const WORDS: [&str; 4] = ["i", "font", "text", "bm"];
    pub const IMAGE: usize = 0;
    pub const FONT: usize = 1;
    pub const TEXT: usize = 2;
    pub const BLEND: usize = 3;

    pub(crate) fn numbers_or_unset(&self) -> [f32; 8] {
        self.numbers.map(|number| number.unwrap_or(Self::UNSET))
    }

    pub fn word(&self, field: usize) -> &str {
        self.words[field].as_deref().unwrap_or_default()
    }

    /// An empty string leaves the field unset, as in every flavour.
    pub fn set_word(&mut self, field: usize, word: &str) {
        self.words[field] = (!word.is_empty()).then(|| word.into());
    }
}
