//! Sizes past which an animation is refused, besides those of [`popcap::limits`].

use popcap::Result;
use popcap::limits::at_most;

pub const LAYERS: usize = 4096;
/// The number of layers times the length of the longest.
pub const LAYER_FRAMES: usize = 1_000_000;
/// The frames of all clips together, with 8 more for each clip, times the number of layers.
pub const CLIP_FRAMES: usize = 4_000_000;

/// Refuses an animation too large to hold, before anything is allocated for it.
pub fn check_size(layers: usize, longest: usize) -> Result<()> {
    at_most(LAYERS, layers, "layers")?;
    at_most(LAYER_FRAMES, layers.saturating_mul(longest), "layers x frames").map(drop)
}
