//! Throwaway Godot projects, for the tests and the benchmark. Everything here panics on failure.

mod godot;
mod project;

use std::path::{Path, PathBuf};

pub use godot::{Godot, Log};
pub use project::{Project, files_under};

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The `reanim` command, as `cargo xtask build` leaves it.
pub fn command() -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    checkout("").join(target).join("release/reanim")
}
