pub mod animation;
pub mod graph;

use crate::pipeline::Importer;

/// Each after those whose results it reads.
pub static ALL: &[&Importer] = &[&animation::IMPORTER, &graph::IMPORTER];
