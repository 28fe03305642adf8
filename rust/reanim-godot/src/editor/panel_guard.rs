//! Hides the Animation panel while Godot reloads the other open scenes after a reimport.
//!
//! Godot would store the panel's AnimationPlayer in the state of each of them, and log "Node not
//! found" on the next switch of tab. Saving a rig is always such a reimport.

use godot::classes::{Control, EditorInterface};
use godot::prelude::*;

use crate::project::file_system;
use crate::rig;

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimPanelGuard {
    base: Base<Node>,
    hidden: Option<Gd<Control>>,
}

#[godot_api]
impl INode for ReanimPanelGuard {
    fn ready(&mut self) {
        file_system().connect("resources_reimporting", &self.base().callable("hide_panel"));
        file_system().connect("resources_reimported", &self.base().callable("show_panel"));
    }
}

#[godot_api]
impl ReanimPanelGuard {
    #[func]
    fn hide_panel(&mut self, _files: PackedStringArray) {
        if let Some(mut dock) = dock_of_rig_panel() {
            dock.hide();
            self.hidden = Some(dock);
        }
    }

    #[func]
    fn show_panel(&mut self, _files: PackedStringArray) {
        if let Some(mut dock) = self.hidden.take() {
            dock.show();
        }
    }
}

/// Hiding the panel itself would select another tab.
fn dock_of_rig_panel() -> Option<Gd<Control>> {
    let editor = EditorInterface::singleton();
    editor.get_edited_scene_root().filter(rig::is_rig)?;
    let base = editor.get_base_control()?;
    let panel =
        base.find_children_ex("*").type_("AnimationPlayerEditor").owned(false).done().front()?;
    panel.try_cast::<Control>().ok().filter(|it| it.is_visible_in_tree())?.get_parent_control()
}
