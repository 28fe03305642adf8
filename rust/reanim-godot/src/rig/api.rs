//! The rig tools for editor scripts.

use godot::classes::resource_loader::CacheMode;
use godot::classes::{Engine, ResourceLoader};
use godot::global::Error as Code;
use godot::prelude::*;

use super::compile::Output;
use super::{Error, IfChanged, compile_open_rig, is_rig, make_empty, make_from};
use crate::paths::file_system;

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
        let mut loader = ResourceLoader::singleton();
        let loaded = loader
            .exists(&scene_path)
            .then(|| loader.load_ex(&scene_path).cache_mode(CacheMode::IGNORE).done());
        let root = loaded.flatten().and_then(|it| it.try_cast::<PackedScene>().ok()?.instantiate());
        let root = root.filter(|root| {
            is_rig(root) || {
                root.clone().free();
                false
            }
        });
        let compiled = root
            .ok_or_else(|| Error::NotARig(scene_path.clone()))
            .and_then(|root| Output::of(root, &scene_path));
        reported(
            &scene_path,
            compiled.and_then(|compiled| {
                compiled.warnings.iter().for_each(|warning| godot_warn!("{scene_path}: {warning}"));
                compiled
                    .write(if replace { IfChanged::Replace } else { IfChanged::Refuse })
                    .map(import)
            }),
        )
    }

    /// Puts back the file that the rig was made from. The rig keeps its edits.
    #[func]
    fn restore_original(rig: Gd<Node>) -> Code {
        let written =
            Output::original_of(&rig).and_then(|original| original.write(IfChanged::Replace));
        // An import must not start while the Inspector is handling its button.
        if Engine::singleton().is_editor_hint() {
            file_system().call_deferred("scan", &[]);
        }
        reported(&rig.get_scene_file_path().to_string(), written.map(drop))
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
