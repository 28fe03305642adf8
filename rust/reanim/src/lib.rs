//! PopCap's reanim animations: file formats, a checked model, clips and playback.
//!
//! Everything here works on bytes in memory. [`RawReanim`] is what a file says; [`Reanim`] is the
//! same after checking, with every frame filled in. [`Reanim::sample`] states how it plays.

pub mod attacher;
mod clips;
mod compiled;
mod document;
mod encode;
pub mod file_name;
mod flavour;
mod json;
pub mod limits;
mod model;
pub mod names;
mod raw;
mod sample;
mod span;
mod text;
mod xnb;

pub use clips::{Clip, TIMELINE};
pub use document::{Document, read, write};
pub use encode::encode;
pub use flavour::Flavour;
pub use model::{Frame, Layer, Reanim};
pub use names::CLIP_PREFIX;
pub use popcap::Options;
pub use raw::{RawFrame, RawLayer, RawReanim};
pub use sample::{Pose, bounds};
pub use span::Span;
