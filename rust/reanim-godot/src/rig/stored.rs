//! What a rig's root holds. `editor/rig.gd` declares it.

use std::collections::HashSet;

use game_folder::paths::resolve;
use godot::classes::{ResourceLoader, ResourceUid, SceneState, Script, Texture2D};
use godot::prelude::*;
use reanim::file_name::{animation_name, has_ending};
use reanim_bake::scene::rig::{FORMAT, SCRIPT};

use super::Error;
use crate::project;

pub struct Stored {
    /// Relative to the project.
    pub output: String,
    pub fps: f32,
    pub clip_order: Vec<String>,
    /// Empty if it was not made from a file.
    pub original: Vec<u8>,
    pub pictures: Vec<OriginalPicture>,
}

/// A picture that the original shows.
pub struct OriginalPicture {
    pub id: String,
    pub texture: Gd<Texture2D>,
    /// Columns and rows.
    pub grid: Vector2i,
}

pub fn is_rig(node: &Gd<Node>) -> bool {
    is_rig_script(node.get("script").try_to().ok())
}

fn is_rig_script(script: Option<Gd<Script>>) -> bool {
    std::iter::successors(script, |script| script.get_base_script())
        .any(|script| script.get_path() == SCRIPT)
}

pub fn is_rig_file(path: &str) -> bool {
    let is_root_a_rig = |state: Gd<SceneState>| {
        (0..state.get_node_property_count(0)).any(|index| {
            state.get_node_property_name(0, index) == "script"
                && is_rig_script(state.get_node_property_value(0, index).try_to().ok())
        })
    };
    let state = || try_load::<PackedScene>(path).ok()?.get_state();
    uses_rig_script(path, &mut HashSet::new())
        && std::iter::successors(state(), |it| it.get_base_scene_state()).any(is_root_a_rig)
}

/// Loads no scene, as an export asks about every one.
fn uses_rig_script(path: &str, seen: &mut HashSet<String>) -> bool {
    let mut loader = ResourceLoader::singleton();
    if !has_ending(path, &["tscn", "scn"]) || !seen.insert(path.to_owned()) || !loader.exists(path)
    {
        return false;
    }
    project::dependencies(path).iter().any(|path| {
        let is_script = has_ending(path, &["gd"]) && loader.exists(path);
        (is_script && is_rig_script(try_load(path).ok())) || uses_rig_script(path, seen)
    })
}

/// Relative to the project. `None` if it is not a path that a rig can write.
pub fn output_of(rig: &Gd<Node>) -> Option<String> {
    let written = ResourceUid::ensure_path(&rig.get("output").stringify()).to_string();
    resolve("", &written)
        .filter(|path| written.starts_with("res://") && animation_name(path).is_some())
}

/// The items of a property that is a PackedStringArray.
pub fn strings(rig: &Gd<Node>, property: &str) -> Vec<String> {
    let list = rig.get(property).try_to::<PackedStringArray>().unwrap_or_default();
    list.as_slice().iter().map(GString::to_string).collect()
}

impl Stored {
    /// The output as a `res://` path.
    pub fn output_path(&self) -> String {
        format!("res://{}", self.output)
    }

    pub fn of(root: &Gd<Node>) -> Result<Self, Error> {
        if root.get("_format").try_to().unwrap_or(0) > FORMAT {
            return Err(Error::LaterFormat);
        }
        let fps = root.get("fps").try_to_relaxed().unwrap_or(0.0);
        if !(0.001..=10_000.0).contains(&fps) {
            let cause = popcap::Cause::bad_value("`fps`", fps, "from 0.001 to 10000");
            return Err(Error::Format(cause.into()));
        }
        let picture = |(id, entry): (Variant, Variant)| {
            let entry = entry.try_to::<VarArray>().ok()?;
            let (texture, grid) = (entry.get(0)?.try_to().ok()?, entry.get(1)?.try_to().ok()?);
            Some(OriginalPicture { id: id.to_string(), texture, grid })
        };
        Ok(Self {
            output: output_of(root)
                .ok_or_else(|| Error::BadOutput(root.get("output").to_string()))?,
            fps,
            clip_order: strings(root, "clip_order"),
            original: root
                .get("_original")
                .try_to::<PackedByteArray>()
                .unwrap_or_default()
                .to_vec(),
            pictures: root
                .get("_pictures")
                .try_to::<VarDictionary>()
                .unwrap_or_default()
                .iter_shared()
                .filter_map(picture)
                .collect(),
        })
    }
}
