//! What every importer shares. An importer says only how to build a file from a source's bytes.
//!
//! - [`batch`] runs the imports on every core, ahead of Godot asking for them one at a time.
//! - [`task`] runs one, so that no failure loses the last good result.
//! - [`watcher`] reimports what is out of date in ways that Godot cannot see.

pub mod batch;
pub mod import_file;
mod importer;
mod preserved;
pub mod report;
mod task;
pub mod watcher;
mod workers;

pub use importer::{BuildError, Importer, Job, Output, Warning};
pub use task::follow_move;
