//! Plain data to Godot resources.

mod animations;
mod data;
mod nodes;
mod resources;
pub mod scn;

pub use nodes::packed_scene;
