//! The importer of animations.

mod job;
mod options;

pub use job::{AnimationJob, IMPORTER, OUTLINE};
