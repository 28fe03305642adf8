//! The importers, and their options in the Import dock.

pub mod animation;
pub mod effect;
pub mod font;
pub mod graph;
mod help;
pub mod picture;
mod plugin;
pub mod settings;
mod specs;

use crate::pipeline::Importer;

/// Each after those whose results it reads.
pub static ALL: &[&Importer] = &[
    &picture::IMPORTER,
    &font::IMPORTER,
    &effect::IMPORTER,
    &animation::IMPORTER,
    &graph::IMPORTER,
];

pub use plugin::ReanimImporter;
