//! The files that an animation refers to: finding them, and noticing when they change.
//!
//! Paths here are relative to the project, with `/`. A name from a file is only ever a key into
//! the [`Project`] index, so it cannot lead outside the project.

mod access;
mod lookup;
mod project;
mod record;

pub use access::Inputs;
pub use lookup::PictureFiles;
pub(crate) use lookup::id_names;
pub use project::{ANIMATION_ENDINGS, BEHAVIOR_ENDING, Project, animation_name};
pub(crate) use project::{is_picture, split_folder};
pub use record::{Record, read_limited};
