//! The importer of `.behavior` files.

mod error;
mod job;
mod plugin;
mod scene_file;
mod survey;

pub use job::IMPORTER;
pub use plugin::ReanimBehaviorImporter;
