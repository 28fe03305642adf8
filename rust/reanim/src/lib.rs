//! PopCap's reanim animations: file formats, a checked model, and clips.
//!
//! Everything here works on bytes in memory. [`RawReanim`] is what a file says; [`Reanim`] is the
//! same after checking, with every frame filled in.

pub mod attacher;
mod clips;
mod compiled;
mod cursor;
mod error;
mod flavour;
pub mod font;
mod json;
pub mod limits;
pub mod manifest;
mod markup;
mod model;
mod numbers;
pub mod pak;
mod raw;
pub mod suggest;
mod text;
mod xnb;

pub use clips::{CLIP_PREFIX, Clip, Span, TIMELINE};
pub use error::{Error, Place, Result};
pub use flavour::{Document, Flavour, read, write};
pub use model::{Frame, Layer, Reanim};
pub use numbers::PictureNumbers;
pub use raw::{RawFrame, RawLayer, RawReanim};
