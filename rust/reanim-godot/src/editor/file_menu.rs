//! The FileSystem dock's items: editing, rendering and converting a file, and setting up a game folder.

use game_folder::convert::Conversion;
use game_folder::{Asset, for_godot};
use godot::classes::{EditorContextMenuPlugin, IEditorContextMenuPlugin, ProjectSettings};
use godot::prelude::*;
use particles::file_name::{effect_name, is_effect};
use reanim::Flavour;
use reanim::file_name::animation_name;

use super::dialogs::{self, menu_item};
use super::render_tool::{self, ReanimRenderTool};
use super::rig_tool::{self, ReanimRigTool};
use crate::importers::{animation, effect, settings};
use crate::paths;
use crate::pipeline::import_file::ImportFile;
use crate::project;

const AS_TEXT: &str = "Save as XML Text...";
const SET_UP: &str = "Set Up as a Game Folder";
const COMPILE: &str = "Compile for the Game...";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorContextMenuPlugin)]
pub struct ReanimFileMenu {
    base: Base<EditorContextMenuPlugin>,
    /// The nodes that do the work of the items for rigs and for rendering.
    pub tools: Option<(Gd<ReanimRigTool>, Gd<ReanimRenderTool>)>,
}

#[godot_api]
impl IEditorContextMenuPlugin for ReanimFileMenu {
    fn popup_menu(&mut self, selected: PackedStringArray) {
        let [file] = selected.as_slice() else { return };
        let file = file.to_string();
        if for_godot::is_game_folder(&paths::on_disk(&file)) {
            let set_up = self.base().callable("set_up");
            self.base_mut().add_context_menu_item(SET_UP, &set_up);
        }
        if let Some((rigs, renderer)) = self.tools.clone() {
            let is_animation = animation_name(&file).is_some();
            let items = [
                (is_animation, rig_tool::EDIT.to_owned(), rigs.callable("edit")),
                (file.ends_with('/'), menu_item(rig_tool::NEW), rigs.callable("choose_new")),
                (
                    is_animation_or_effect(&file),
                    menu_item(render_tool::TITLE),
                    renderer.callable("choose"),
                ),
            ];
            for (_, title, callable) in items.iter().filter(|(is_offered, ..)| *is_offered) {
                self.base_mut().add_context_menu_item(title, callable);
            }
        }
        for (title, flavour) in [(AS_TEXT, Flavour::Text), (COMPILE, Flavour::Pc)] {
            if is_animation_or_effect(&file) && Flavour::of_name(&file) != Some(flavour) {
                let choose =
                    self.base().callable("choose").bind(&[(flavour == Flavour::Text).to_variant()]);
                self.base_mut().add_context_menu_item(title, &choose);
            }
        }
    }
}

#[godot_api]
impl ReanimFileMenu {
    #[func]
    fn set_up(&self, selected: PackedStringArray) {
        let folder = paths::on_disk(&selected[0].to_string());
        if let Err(error) = for_godot::set_up_existing(&folder) {
            dialogs::tell(SET_UP, &error.to_string());
        }
        project::rescan_soon();
    }

    #[func]
    fn choose(&self, selected: PackedStringArray, as_text: bool) {
        let title = if as_text { AS_TEXT } else { COMPILE }.trim_end_matches('.');
        let source = selected[0].to_string();
        let ending = match Asset::read(&paths::on_disk(&source), &settings::read_options(&source)) {
            Ok(asset) => asset.ending(as_text),
            Err(error) => return dialogs::tell(title, &error.to_string()),
        };
        let name = format!("{}.{ending}", animation_name(&source).unwrap_or(effect_name(&source)));
        let beside = ProjectSettings::singleton()
            .globalize_path(&selected[0].get_base_dir().path_join(&name));
        let save = self.base().callable("save").bind(&[source.to_variant(), as_text.to_variant()]);
        let pattern = format!("*.{ending}");
        dialogs::choose_file(title, &pattern, Some(&beside.to_string()), &save);
    }

    #[func]
    fn save(&self, target: GString, source: String, as_text: bool) {
        let flavour = if as_text { Flavour::Text } else { Flavour::Pc };
        let target = ProjectSettings::singleton().localize_path(&target).to_string();
        // The new file gets the source's options, so its positions must stay as they are.
        let options = &settings::read_options(&source);
        let conversion =
            Conversion { flavour, options, to_encoding: options.encoding, position_scale: 1.0 };
        match conversion.run(&paths::on_disk(&source), &paths::on_disk(&target)) {
            Ok(warnings) => warnings.iter().for_each(|warning| godot_warn!("{warning}")),
            Err(error) => return godot_error!("{error}"),
        }
        if target.starts_with("res://") {
            if is_animation_or_effect(&target) {
                copy_options(&source, &target);
            }
            project::rescan_soon();
        }
    }
}

fn is_animation_or_effect(file: &str) -> bool {
    animation_name(file).is_some() || is_effect(file)
}

/// Gives a new file the options of the one that it was made from.
fn copy_options(source: &str, target: &str) {
    let options_of = |file| ImportFile::load(file)?.options();
    let (Some(options), None) = (options_of(source), options_of(target)) else { return };
    let mut file =
        ImportFile::new(if is_effect(target) { &effect::IMPORTER } else { &animation::IMPORTER });
    options.iter_shared().for_each(|(option, value)| file.set_option(&option.to_string(), &value));
    file.save(target);
}
