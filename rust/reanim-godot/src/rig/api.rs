//! The rig tools for editor scripts.

use godot::classes::{Engine, ResourceLoader};
use godot::global::Error as Code;
use godot::prelude::*;

use super::compile::Output;
use super::{Error, IfChanged, compile_open_rig, is_rig, make_empty, make_from};
use crate::project::{self, file_system};

/// Makes and compiles rigs. Each method logs the cause of a failure.
#[derive(GodotClass)]
#[class(tool, no_init, base = Object)]
pub struct ReanimEditor;

#[godot_api]
impl ReanimEditor {
    /// Makes a rig of the animation `source`, or an empty one if that is "". It replaces no scene.
    #[func]
    fn make_rig(source: String, scene_path: String) -> Code {
        let made = if source.is_empty() {
            make_empty(&scene_path)
        } else {
            make_from(&source, &scene_path)
        };
        reported(&scene_path, made)
    }

    /// Compiles the saved rig to its output and, in the editor, imports that. It gives
    /// `ERR_ALREADY_EXISTS` if something else has changed the output, unless `replace` is true.
    #[func]
    fn compile_rig(scene_path: String, #[opt(default = false)] replace: bool) -> Code {
        let if_changed = if replace { IfChanged::Replace } else { IfChanged::Refuse };
        reported(&scene_path, compile_saved_rig(&scene_path, if_changed))
    }

    /// Puts back the file that the rig was made from. The rig keeps its edits.
    #[func]
    fn restore_original(rig: Gd<Node>) -> Code {
        let written =
            Output::original_of(&rig).and_then(|original| original.write(IfChanged::Replace));
        // An import must not start while the Inspector is handling its button.
        if Engine::singleton().is_editor_hint() {
            project::rescan_soon();
        }
        reported(
            &rig.get_scene_file_path().to_string(),
            written.map(|output| godot_print!("Restored {output}")),
        )
    }

    /// Renews the rig's configuration warnings, and writes nothing.
    #[func]
    fn check_rig(rig: Gd<Node>) {
        if is_rig(&rig) {
            // The rig shows the error.
            let _ = compile_open_rig(&rig, None);
        }
    }
}

fn compile_saved_rig(scene: &str, if_changed: IfChanged) -> Result<(), Error> {
    let root = ResourceLoader::singleton().exists(scene).then(|| project::instantiate_saved(scene));
    let output = Output::of(root.flatten().ok_or_else(|| Error::NotARig(scene.into()))?, scene)?;
    output.warnings.iter().for_each(|warning| godot_warn!("{scene}: {warning}"));
    output.write(if_changed).map(import)
}

fn import(output: String) {
    if Engine::singleton().is_editor_hint() {
        file_system().update_file(&output);
        file_system().reimport_files(&[GString::from(&output)].into());
    }
}

fn reported(scene: &str, outcome: Result<(), Error>) -> Code {
    outcome
        .inspect_err(|error| godot_error!("{scene}: {error}"))
        .map_or_else(|error| error.code(), |()| Code::OK)
}
