pub mod animation;
pub mod font;
pub mod graph;
pub mod picture;
mod plugin;

use crate::pipeline::Importer;

/// Each after those whose results it reads.
pub static ALL: &[&Importer] =
    &[&picture::IMPORTER, &font::IMPORTER, &animation::IMPORTER, &graph::IMPORTER];

pub use plugin::ReanimSimpleImporter;
