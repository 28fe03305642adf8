//! What a rig's root holds. `editor/rig.gd` declares it.

use game_folder::paths::resolve;
use godot::classes::{ResourceLoader, ResourceUid, Script, Texture2D};
use godot::prelude::*;
use reanim::file_name::animation_name;
use reanim_bake::scene::rig::{FORMAT, SCRIPT};

use super::Error;

pub struct Stored {
    /// Relative to the project.
    pub output: String,
    pub fps: f32,
    pub clip_order: Vec<String>,
    /// Empty if it was not made from a file.
    pub original: Vec<u8>,
    /// The original's: each id, its texture, and its columns and rows.
    pub pictures: Vec<(String, Gd<Texture2D>, Vector2i)>,
}

pub fn is_rig(node: &Gd<Node>) -> bool {
    let script = node.get("script").try_to::<Gd<Script>>().ok();
    std::iter::successors(script, |script| script.get_base_script())
        .any(|script| script.get_path() == SCRIPT)
}

/// Without loading it.
pub fn is_rig_file(path: &str) -> bool {
    let is_scene = popcap::file_name::has_ending(path, &["tscn", "scn"]);
    is_scene
        && ResourceLoader::singleton()
            .get_dependencies(path)
            .as_slice()
            .iter()
            .any(|it| it.ends_with(SCRIPT))
}

impl Stored {
    pub fn of(root: &Gd<Node>) -> Result<Self, Error> {
        if root.get("_format").try_to().unwrap_or(0) > FORMAT {
            return Err(Error::LaterFormat);
        }
        let written = ResourceUid::ensure_path(&root.get("output").stringify()).to_string();
        let output = resolve("", &written)
            .filter(|path| written.starts_with("res://") && animation_name(path).is_some());
        let fps = root.get("fps").try_to_relaxed().unwrap_or(0.0);
        if !(0.001..=10_000.0).contains(&fps) {
            return Err(popcap::Error::from(popcap::Cause::bad_value(
                "`fps`",
                fps,
                "from 0.001 to 10000",
            ))
            .into());
        }
        let picture = |(id, entry): (Variant, Variant)| {
            let entry = entry.try_to::<VarArray>().ok()?;
            Some((id.to_string(), entry.get(0)?.try_to().ok()?, entry.get(1)?.try_to().ok()?))
        };
        let clip_order = root.get("clip_order").try_to::<PackedStringArray>().unwrap_or_default();
        Ok(Self {
            output: output.ok_or(Error::BadOutput(written))?,
            fps,
            clip_order: clip_order.as_slice().iter().map(GString::to_string).collect(),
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
