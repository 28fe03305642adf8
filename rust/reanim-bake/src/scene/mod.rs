//! The scenes that the importers write, as Godot's nodes and resources.

mod animations;
mod character;
mod data;
mod graph;
mod meshes;
mod runtime;
mod textures;

pub use character::CharacterScene;
pub use data::{DATA_META, SOURCE_PROPERTY};
pub use graph::{AnimatedScene, GRAPH_META, graph_scene};
pub use runtime::RUNTIME;
