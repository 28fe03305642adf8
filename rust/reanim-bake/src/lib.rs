//! From an animation's bytes to a Godot scene, as plain data. No engine is involved.
//!
//! 1. [`character`] resolves the file: its pictures, clips, looks and [cues](character::Cue).
//! 2. [`layout`] arranges a character as nodes, tracks and tables, with its pictures in an [`atlas`].
//! 3. [`scene`] states a layout, or a behaviour graph, as Godot's resources.
//!
//! [`effects`] does the first two steps for particle systems and trails.

pub mod atlas;
pub mod character;
pub mod effects;
mod error;
pub mod layout;
mod pictures;
pub mod presets;
mod reading;
pub mod scene;
pub mod settings;
mod warning;

pub use error::AttacherError;
pub use pictures::png_bytes;
pub use reading::read_options;
pub use settings::Settings;
pub use warning::{Problem, Warning};
