//! The files that the importers write, as Godot's nodes and resources.

mod animations;
mod character;
mod data;
mod font;
mod graph;
mod meshes;
mod picture;
mod runtime;
mod textures;

pub use character::CharacterScene;
pub use data::{DATA_META, SOURCE_PROPERTY};
pub use font::font_file;
pub use graph::{AnimatedScene, GRAPH_META, graph_scene};
pub use picture::{PICTURE_CLASS, picture_texture};
pub use runtime::RUNTIME;
