//! Plain data to Godot resources.

mod animations;
pub mod data;
mod meshes;
mod nodes;
mod resources;
pub mod scn;

pub use nodes::{pack, packed_scene};
