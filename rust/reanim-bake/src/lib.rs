//! Turns an animation and its pictures into a scene, as plain data. No engine is involved.
//!
//! [`import`] is the entry point. It finds what the file refers to ([`inputs`]), packs the
//! pictures ([`pictures`]), applies the settings ([`plan`]) and lays the result out ([`scene`]).

pub mod baked;
pub mod cues;
pub mod files;
mod import;
pub mod inputs;
pub mod looks;
mod names;
pub mod pictures;
pub mod plan;
mod presets;
mod rest;
pub mod scene;
pub mod settings;
pub mod sheet;
mod sprites;
pub mod tables;
mod thumbnail;
mod tracks;
mod warning;

pub use import::{Context, Imported, import};
pub use presets::Presets;
pub use settings::Settings;
pub use warning::{Warning, summarise};
