//! Throwaway Godot projects, for the tests and the benchmark. Everything here panics on failure.

mod godot;
mod log;
mod paths;
mod project;
mod runs;

pub use godot::Godot;
pub use log::Log;
pub use paths::{checkout, command, real_data};
pub use project::{Project, files_under};
