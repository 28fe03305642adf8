//! From what a rig shows to an animation file, without the engine.
//!
//! A rig keeps the file that it was made from, its *original*. Compiling starts from that, and takes
//! from the rig only what differs. So what a rig cannot show, and what was not edited, stays exact.

mod compile;
mod markers;
mod model;
mod note;
mod placement;
mod timeline;

pub use compile::{Compiled, compile};
pub use model::{Clip, ClipOrigin, Part, PartOrigin, Picture, Sample, Samples};
pub use note::Note;
