//! The importer of `.behavior` files.

mod error;
mod job;
mod root_motion;
mod scene_file;
mod survey;

pub use job::IMPORTER;
