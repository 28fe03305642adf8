//! What a file says, unchecked. Every flavour reads to and writes from these types.

use std::sync::Arc;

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

impl RawFrame {
    pub const NUMBERS: [&str; 8] = ["x", "y", "kx", "ky", "sx", "sy", "f", "a"];
    /// Picture id, font id, text, and blend mode (`add` or `normal`).
    pub const WORDS: [&str; 4] = ["i", "font", "text", "bm"];
    pub const IMAGE: usize = 0;
    pub const FONT: usize = 1;
    pub const TEXT: usize = 2;
    pub const BLEND: usize = 3;

    pub fn word(&self, field: usize) -> &str {
        self.words[field].as_deref().unwrap_or_default()
    }

    /// An empty string leaves the field unset, as in every flavour.
    pub fn set_word(&mut self, field: usize, word: &str) {
        self.words[field] = (!word.is_empty()).then(|| word.into());
    }
}
