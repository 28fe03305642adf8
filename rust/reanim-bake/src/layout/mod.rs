//! A character as nodes, tracks and tables, in Godot's units.

mod arrange;
mod baked;
mod changes;
mod column;
mod model;
mod sprites;
mod table;
mod tracks;

pub use arrange::lay_out;
pub(crate) use model::QUAD_INDICES;
pub use model::{Baked, Changes, CueChanges, Layout, Node, NodeKind, Track, TrackKey, Value};
