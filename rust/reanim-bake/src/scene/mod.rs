//! The files that the importers write, as Godot's nodes and resources.

mod animations;
mod character;
mod data;
mod effect;
mod font;
mod graph;
mod meshes;
mod picture;
pub mod rig;
mod root;
mod runtime;
mod textures;

pub use font::font_file;
pub use graph::{AnimatedScene, GRAPH_META, graph_scene};
pub use picture::{PICTURE_CLASS, picture_texture};
pub use root::{DATA_META, ImportedScene, SOURCE_PROPERTY};
pub use runtime::RUNTIME;
