//! The importer of animations.

mod batch;
mod context;
mod help;
mod importer;
mod options;
pub mod report;
mod specs;

pub use batch::{begin_batch, end_batch};
pub use context::{LAST_GOOD, RECORD, addon_digest, is_current, write_imported};
pub use importer::ReanimImporter;
pub use options::{copy_options, picture_numbers};
