//! An animation with everything that it refers to found, and the import settings applied.

mod attached_files;
mod clips;
mod cues;
mod lettering;
mod looks;
mod model;
mod outline;
mod resolve;
mod rest;
mod source;
mod unique_names;

pub use model::{Character, Clip, Cue, CueId, Layer, Look, PictureId, Pictures};
pub use outline::{ClipOutline, Outline};
pub use resolve::{Resolved, resolve};
pub use source::Source;
pub use unique_names::{CUE_SUFFIX, node_name};
pub(crate) use unique_names::{MESH_NODE, PLAYER_NODE};
