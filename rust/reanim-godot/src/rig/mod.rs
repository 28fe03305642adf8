//! Rigs: scenes in which an animation is edited, and which compile to its file.

mod api;
mod compile;
mod error;
mod make;
mod nodes;
mod origins;
mod pictures;
mod sampling;
mod stored;

pub use compile::{IfChanged, compile_open_rig};
pub use error::Error;
pub use make::{make_empty, make_from};
pub use stored::{is_rig, is_rig_file, output_of, strings};
