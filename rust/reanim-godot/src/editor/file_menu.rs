//! The FileSystem dock's items for saving an animation as text, and for compiling it.

use godot::classes::{EditorContextMenuPlugin, IEditorContextMenuPlugin, ProjectSettings};
use godot::prelude::*;
use reanim::Flavour;
use reanim_bake::files;
use reanim_bake::inputs::animation_name;

use super::{dialogs, file_system};
use crate::{import, paths};

const AS_TEXT: &str = "Save as Editable .reanim Text...";
const COMPILE: &str = "Compile to .reanim.compiled...";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorContextMenuPlugin)]
pub struct ReanimFileMenu {
    base: Base<EditorContextMenuPlugin>,
}

#[godot_api]
impl IEditorContextMenuPlugin for ReanimFileMenu {
    fn popup_menu(&mut self, selected: PackedStringArray) {
        let [file] = selected.as_slice() else { return };
        let file = file.to_string();
        for (title, flavour) in [(AS_TEXT, Flavour::Text), (COMPILE, Flavour::Pc)] {
            if animation_name(&file).is_some() && Flavour::of_name(&file) != Some(flavour) {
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
    fn choose(&self, selected: PackedStringArray, as_text: bool) {
        let (title, flavour) =
            if as_text { (AS_TEXT, Flavour::Text) } else { (COMPILE, Flavour::Pc) };
        let source = selected[0].to_string();
        let name = format!("{}.{}", animation_name(&source).unwrap_or_default(), flavour.ending());
        let beside = ProjectSettings::singleton()
            .globalize_path(&selected[0].get_base_dir().path_join(&name));
        let save = self.base().callable("save").bind(&[source.to_variant(), as_text.to_variant()]);
        let pattern = format!("*.{}", flavour.ending());
        dialogs::choose_file(
            title.trim_end_matches('.'),
            &pattern,
            Some(&beside.to_string()),
            &save,
        );
    }

    #[func]
    fn save(&self, target: GString, source: String, as_text: bool) {
        let flavour = if as_text { Flavour::Text } else { Flavour::Pc };
        let target = ProjectSettings::singleton().localize_path(&target).to_string();
        let converted = import::picture_numbers(&source).and_then(|numbers| {
            files::convert(
                &paths::on_disk(&source),
                &paths::on_disk(&target),
                flavour,
                numbers.as_ref(),
            )
        });
        match converted {
            Ok(warnings) => warnings.iter().for_each(|warning| godot_warn!("{warning}")),
            Err(error) => return godot_error!("{error}"),
        }
        if target.starts_with("res://") {
            import::copy_options(&source, &target);
            file_system().call_deferred("scan", &[]);
        }
    }
}
