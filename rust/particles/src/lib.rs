//! PopCap's particle systems and trails: file formats, a checked model, and the simulation.
//!
//! Everything here works on bytes in memory. Time is in ticks, lengths are in pixels with y down,
//! and angles are in degrees. [`simulation::System`] states how a particle system plays.

mod compiled;
mod curve;
mod document;
mod emitter;
pub mod file_name;
pub mod limits;
pub mod simulation;
mod text;
mod track;
mod trail;

pub use curve::Curve;
pub use document::{Document, Effect, Flavour, read, write_compiled, write_text};
pub use emitter::{Emitter, Field, FieldKind, Flag, Property, Shape};
pub use track::{Node, Track};
pub use trail::{Trail, TrailProperty};

pub const TICKS_A_SECOND: u32 = 100;
