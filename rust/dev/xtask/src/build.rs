//! Builds the addon, and installs it in a project.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

pub const ADDON: &str = "addons/reanim";

pub fn target(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn addon(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --release -p reanim-godot -p reanim-cli").run()?;
    let library = format!("{DLL_PREFIX}reanim_godot{DLL_SUFFIX}");
    // The library for macOS has both architectures, under one name.
    let is_arm64 = cfg!(all(target_arch = "aarch64", not(target_os = "macos")));
    let name = if is_arm64 { library.replace('.', ".arm64.") } else { library.clone() };
    let installed = sh.create_dir(format!("{ADDON}/bin"))?.join(name);
    // Writing into the old file would crash an editor that has it open.
    sh.remove_path(&installed)?;
    Ok(sh.copy_file(target(sh).join("release").join(library), installed)?)
}

/// The files under `folder`, relative to the checkout and sorted.
pub fn files_in(sh: &Shell, folder: &str) -> Result<Vec<PathBuf>> {
    let root = sh.current_dir();
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(root.join(folder)).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(&root)?.to_owned());
        }
    }
    Ok(files)
}

pub fn install(sh: &Shell, project: &Path) -> Result<()> {
    sh.remove_path(project.join(ADDON))?;
    for file in files_in(sh, ADDON)? {
        sh.write_file(project.join(&file), sh.read_binary_file(&file)?)?;
    }
    Ok(())
}
