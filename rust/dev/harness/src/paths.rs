//! Where things are, from the checkout.

use std::path::{Path, PathBuf};

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

/// A path among the files that cannot be in the repository. Tests that call this are marked
/// `#[ignore]`, and `cargo xtask test` includes them when `../shared` is there.
pub fn real_data(path: &str) -> PathBuf {
    let path = checkout("../shared/data").join(path);
    assert!(path.exists(), "there is no {}", path.display());
    path
}

/// The `reanim` command, as `cargo xtask build` leaves it.
pub fn command() -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    checkout("").join(target).join("release/reanim")
}
