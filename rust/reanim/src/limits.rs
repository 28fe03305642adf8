//! Sizes past which input is refused. docs/formats.md sets them beside the largest real files.

use crate::{Error, Result};

/// A file, as stored and after inflating.
pub const BYTES: usize = 128 << 20;
pub const LAYERS: usize = 4096;
/// The number of layers times the length of the longest.
pub const LAYER_FRAMES: usize = 1_000_000;
/// A name, an id or a line of text.
pub const STRING_BYTES: usize = 4096;
/// The width or height of a picture.
pub const PICTURE_SIDE: u32 = 4096;
/// All the pictures of one animation together.
pub const PIXELS: usize = 64 << 20;
/// The frames of all clips together, with 8 more for each clip, times the number of layers.
pub const CLIP_FRAMES: usize = 4_000_000;
pub const PAK_ENTRIES: usize = 100_000;
/// Elements within elements, and attachers within attachers.
pub const NESTING: usize = 16;

pub fn at_most(limit: usize, count: usize, what: &str) -> Result<usize> {
    if count > limit {
        return Err(Error::new(format!("{count} {what} is past the limit of {limit}")));
    }
    Ok(count)
}

/// Refuses an animation too large to hold, before anything is allocated for it.
pub(crate) fn check_size(layers: usize, longest: usize) -> Result<()> {
    at_most(LAYERS, layers, "layers")?;
    at_most(LAYER_FRAMES, layers.saturating_mul(longest), "layers x frames").map(drop)
}
