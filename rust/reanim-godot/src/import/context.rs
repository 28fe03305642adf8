//! What an import depends on besides its own file and settings.

use std::fs;

use anyhow::{Context as _, Result};
use reanim_bake::inputs::{Project, Record};
use reanim_bake::{Context, Presets};
use xxhash_rust::xxh3::xxh3_64;

use crate::paths::{self, ADDON};

/// The ending of the file, beside each imported scene, that holds its [`Record`].
pub const RECORD: &str = "inputs.json";

/// The ending of the copy of the source as it was last read without error.
pub const LAST_GOOD: &str = "last-good";

pub fn write_imported(source: &str, ending: &str, bytes: &[u8]) -> Result<()> {
    let path = paths::imported(source, ending);
    fs::write(paths::on_disk(&path), bytes).with_context(|| format!("cannot write {path}"))
}

fn presets_path() -> String {
    format!("{ADDON}/presets/stock.toml")
}

pub fn presets() -> Result<Presets> {
    let read = || {
        Ok::<_, anyhow::Error>(Presets::parse(&fs::read_to_string(paths::on_disk(
            &presets_path(),
        ))?)?)
    };
    read().with_context(presets_path)
}

/// Changes with the library's sources and with the presets.
pub fn addon_digest() -> u64 {
    let presets = fs::read(paths::on_disk(&presets_path())).unwrap_or_default();
    xxh3_64(&[env!("REANIM_SOURCES_DIGEST").as_bytes(), &presets].concat())
}

pub fn scan() -> Result<Context> {
    let project = Project::scan(&paths::on_disk("res://"));
    Ok(Context { project, presets: presets()?, addon: addon_digest() })
}

pub fn is_current(project: &Project, source: &str, addon: u64) -> bool {
    let record = fs::read(paths::on_disk(&paths::imported(source, RECORD))).ok();
    let record = record.and_then(|json| Record::from_json(&json));
    record.is_some_and(|record| record.is_current(project, paths::in_project(source), addon))
}
