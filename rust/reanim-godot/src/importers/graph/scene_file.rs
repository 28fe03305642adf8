//! Loads the scene that a graph names.

use std::collections::BTreeSet;

use game_folder::Inputs;
use godot::classes::resource_loader::CacheMode;
use godot::classes::{FileAccess, ResourceLoader};
use godot::prelude::*;

use super::error::SceneError;
use crate::pipeline::import_file::ImportFile;
use crate::project;

/// Also gives its `res://` path.
pub fn load(written: &str, inputs: &Inputs) -> Result<(String, Gd<PackedScene>), SceneError> {
    let file = inputs.resolve(written).map_err(|_| SceneError::OutsideProject(written.into()))?;
    let mut files = BTreeSet::new();
    record_dependencies(&file, inputs, &mut files)?;
    if files.contains(inputs.source) {
        return Err(SceneError::HoldsTheGraph(file));
    }
    let (path, mut loader) = (format!("res://{file}"), ResourceLoader::singleton());
    let is_scene = loader.exists_ex(&path).type_hint("PackedScene").done();
    // What is cached may be from before this batch of imports.
    let loaded = is_scene.then(|| loader.load_ex(&path).cache_mode(CacheMode::IGNORE_DEEP).done());
    let scene = loaded.flatten().and_then(|scene| scene.try_cast().ok());
    Ok((path, scene.ok_or(SceneError::NotAScene(file))?))
}

/// Reads each file that the scene's clips may come from, so that a change to any reimports.
fn record_dependencies(
    file: &str,
    inputs: &Inputs,
    seen: &mut BTreeSet<String>,
) -> Result<(), SceneError> {
    let has_no_clips =
        [".gd", ".cs", ".gdshader", ".behavior"].iter().any(|end| file.ends_with(end));
    if !seen.insert(file.to_owned()) || has_no_clips {
        return Ok(());
    }
    let path = format!("res://{file}");
    let import = ImportFile::load(&path).filter(|_| FileAccess::file_exists(&path));
    if import.as_ref().is_some_and(ImportFile::is_of_a_picture) {
        return Ok(());
    }
    // Reading a file is what records it. The `.import` file holds the UID, and changes when an
    // import that failed succeeds.
    let _ = inputs.read(&format!("{file}.import"));
    let bytes = inputs.read(file);
    if let Some(import) = import {
        let output = Some(import.output()).filter(|output| !output.is_empty());
        let _ = output.map(|output| inputs.read(&inputs.resolve(&output)?));
        return Ok(());
    }
    bytes.map_err(|_| SceneError::Missing(file.to_owned()))?;
    for dependency in project::dependencies(&path) {
        if let Ok(file) = inputs.resolve(&dependency) {
            record_dependencies(&file, inputs, seen)?;
        }
    }
    Ok(())
}
