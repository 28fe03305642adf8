//! The importer of animations.

mod help;
mod job;
mod options;
mod plugin;
mod specs;

pub use job::{IMPORTER, OUTLINE};
pub use options::{PATH_OPTIONS, default_settings, read_options};
pub use plugin::ReanimImporter;
