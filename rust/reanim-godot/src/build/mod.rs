//! Plain data to Godot resources.

mod animations;
mod data;
mod meshes;
mod nodes;
mod resources;
pub mod scn;

pub use nodes::packed_scene;
