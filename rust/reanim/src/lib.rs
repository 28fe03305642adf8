//! PopCap's reanim animations: file formats, a checked model, and clips.
//!
//! Everything here works on bytes in memory. [`RawReanim`] is what a file says; [`Reanim`] is the
//! same after checking, with every frame filled in.

pub mod attacher;
mod clips;
pub mod compiled;
mod cursor;
mod error;
pub mod font;
pub mod limits;
pub mod manifest;
mod markup;
mod model;
mod raw;
pub mod suggest;

pub use clips::{CLIP_PREFIX, Clip, Span, TIMELINE};
pub use error::{Error, Place, Result};
pub use model::{Frame, Layer, Reanim};
pub use raw::{RawFrame, RawLayer, RawReanim};
