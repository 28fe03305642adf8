//! From an animation's bytes to a Godot scene, as plain data. No engine is involved.
//!
//! 1. [`character`] resolves the file: its pictures, clips, looks and cues.
//! 2. [`layout`] arranges a character as nodes, tracks and tables, with its pictures in an [`atlas`].
//! 3. [`scene`] states a layout, or a behaviour graph, as Godot's resources.

pub mod atlas;
pub mod character;
mod error;
pub mod layout;
pub mod presets;
pub mod scene;
pub mod settings;
mod warning;

pub use error::Error;
pub use settings::Settings;
pub use warning::{Problem, Warning};
