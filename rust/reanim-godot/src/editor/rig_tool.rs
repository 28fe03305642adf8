//! The editor's side of rigs: making one from a menu, and compiling one when it is saved.

use godot::classes::object::ConnectFlags;
use godot::classes::{AnimationPlayer, ConfirmationDialog, EditorInterface, ProjectSettings};
use godot::prelude::*;
use reanim::file_name::{stem, strip_ending};

use super::dialogs;
use crate::paths;
use crate::project::{self, file_system};
use crate::rig::{self, Error, IfChanged};

pub const EDIT: &str = "Edit Animation";
pub const NEW: &str = "New Animation";
const ENDING: &str = "rig.tscn";

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimRigTool {
    base: Base<Node>,
}

#[godot_api]
impl ReanimRigTool {
    /// Opens the rig beside the file, and first makes it if there is none.
    #[func]
    fn edit(&self, selected: PackedStringArray) {
        let source = selected[0].to_string();
        let scene = selected[0]
            .get_base_dir()
            .path_join(&format!("{}.{ENDING}", stem(&source)))
            .to_string();
        let has_rig = paths::on_disk(&scene).exists() && rig::is_rig_file(&scene);
        open(EDIT, &scene, if has_rig { Ok(()) } else { rig::make_from(&source, &scene) });
        // A rig that was copied along with its file still compiles to the old file.
        let root = EditorInterface::singleton().get_edited_scene_root();
        let output = root
            .filter(|it| it.get_scene_file_path() == scene.as_str())
            .and_then(|it| rig::output_of(&it));
        if let Some(output) = output.filter(|it| it != paths::in_project(&source)) {
            let advice = format!(
                "{scene} compiles to res://{output}.\nTo edit {source}, set the root's Output to it."
            );
            dialogs::tell(EDIT, &advice);
        }
    }

    #[func]
    fn choose_new(&self, selected: PackedStringArray) {
        let folder = selected.get(0).map_or("res://".into(), |path| path.get_base_dir());
        let suggested = paths::on_disk(&folder.to_string()).join(format!("NewAnimation.{ENDING}"));
        dialogs::choose_file(
            NEW,
            "*.tscn",
            Some(&suggested.to_string_lossy()),
            &self.base().callable("make_new"),
        );
    }

    #[func]
    fn make_new(&self, path: GString) {
        let scene = ProjectSettings::singleton().localize_path(&path).to_string();
        // Edit Animation finds a file's rig by this ending.
        let stem = strip_ending(&scene, ENDING).or(strip_ending(&scene, "tscn")).unwrap_or(&scene);
        let scene = format!("{stem}.{ENDING}");
        open(NEW, &scene, rig::make_empty(&scene));
    }

    #[func]
    fn scene_saved(&self, scene: GString) {
        self.compile(scene, false);
    }

    #[func]
    fn compile(&self, scene: GString, replace: bool) {
        let mut roots =
            EditorInterface::singleton().get_open_scene_roots().iter_shared().collect::<Vec<_>>();
        roots.retain(|root| root.get_scene_file_path() == scene && rig::is_rig(root));
        let Some(root) = roots.first() else { return };
        match rig::compile_open_rig(
            root,
            Some(if replace { IfChanged::Replace } else { IfChanged::Refuse }),
        ) {
            Ok(()) => {
                godot_print!(
                    "Compiled {scene} to res://{}",
                    rig::output_of(root).unwrap_or_default()
                );
                project::rescan_soon();
            }
            Err(Error::OutputChanged(output)) => self.ask_to_replace(&scene, &output),
            Err(error) => godot_error!("{scene} is saved, but not compiled: {error}"),
        }
        // The root shows these as a warning icon, which is easy to miss.
        for warning in rig::strings(root, "warnings") {
            godot_print!("{scene}: {warning}");
        }
    }

    fn ask_to_replace(&self, scene: &GString, output: &str) {
        let mut dialog = ConfirmationDialog::new_alloc();
        dialog.set_text(&format!(
            "{output}\nwas not written by this rig, or has been changed since. Replace it?\n\
             A hidden backup will be kept beside it."
        ));
        dialog.set_ok_button_text("Replace");
        let replace =
            self.base().callable("compile").bind(&[scene.to_variant(), true.to_variant()]);
        dialog.connect_flags("confirmed", &replace, ConnectFlags::DEFERRED);
        dialogs::show(&dialog, "The file has changed");
    }
}

fn open(title: &str, scene: &str, made: Result<(), Error>) {
    if let Err(error) = made {
        return dialogs::tell(title, &error.to_string());
    }
    let mut editor = EditorInterface::singleton();
    file_system().update_file(scene);
    editor.open_scene_from_path(scene);
    // After the editor has restored the screen that it thinks the scene should have.
    editor.call_deferred("set_main_screen_editor", &["2D".to_variant()]);
    let Some(root) = editor.get_edited_scene_root() else { return };
    let Some(mut player) = root.try_get_node_as::<AnimationPlayer>("AnimationPlayer") else {
        return;
    };
    // Without this, the Animation panel would open on RESET.
    let names = rig::strings(&root, "clip_order");
    let usual = reanim::names::find_usual_clip(&names, |name| name).map(|index| &names[index]);
    if let Some(first) = usual.filter(|it| player.has_animation(&StringName::from(*it))) {
        player.set("assigned_animation", &first.to_variant());
    }
    // Selecting the player opens the panel.
    editor.call_deferred("edit_node", &[player.to_variant()]);
}
