//! A scene as the bytes of a `.scn` file.
//!
//! Godot saves on one thread, slowly for tracks and large textures, and compresses in blocks too
//! small for an atlas. So it saves the scene with those left empty, and [`complete`] fills them in
//! and compresses, on any thread.

mod bulk;
mod container;
mod variant;

use anyhow::{Context, Result, ensure};
use godot::classes::ResourceSaver;
use godot::global::Error;
use godot::prelude::*;
use reanim_bake::scene::Scene;

use container::Container;

pub fn serialise(scene: &Gd<PackedScene>, source: &str) -> Result<Vec<u8>> {
    // Not the scene's final place, which must stay loadable. The path seeds any ids that Godot
    // makes up, so it is the same every time.
    let scratch = crate::paths::imported(source, "plain.scn");
    let outcome = ResourceSaver::singleton().save_ex(scene).path(&scratch).done();
    ensure!(outcome == Error::OK, "Godot cannot write {scratch}: {outcome:?}");
    let scratch = crate::paths::on_disk(&scratch);
    let bytes = std::fs::read(&scratch)?;
    std::fs::remove_file(&scratch)?;
    Ok(bytes)
}

pub fn complete(saved: &[u8], scene: &Scene) -> Result<Vec<u8>> {
    let mut container =
        Container::read(saved).context("Godot saved the scene in an unknown format")?;
    bulk::fill(&mut container, scene)?;
    Ok(container.compressed()?)
}
