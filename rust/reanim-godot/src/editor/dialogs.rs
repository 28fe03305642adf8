//! The stock dialogs that the tools use. Each frees itself when it closes.

use godot::classes::editor_file_dialog::{Access, FileMode};
use godot::classes::object::ConnectFlags;
use godot::classes::{AcceptDialog, EditorFileDialog, EditorInterface, Window};
use godot::prelude::*;

pub fn scaled(width: f32, height: f32) -> Vector2 {
    Vector2::new(width, height) * EditorInterface::singleton().get_editor_scale()
}

pub fn show(window: &Gd<impl Inherits<Window>>, title: &str) {
    let mut window = window.clone().upcast::<Window>();
    window.set_title(title);
    let (Some(mut editor), closer) =
        (EditorInterface::singleton().get_base_control(), ReanimDialogCloser::new_alloc())
    else {
        return;
    };
    window.add_child(&closer);
    editor.add_child(&window);
    window.popup_centered();
    window.connect_flags("visibility_changed", &closer.callable("close"), ConnectFlags::DEFERRED);
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
struct ReanimDialogCloser {
    base: Base<Node>,
}

#[godot_api]
impl ReanimDialogCloser {
    #[func]
    fn close(&self) {
        let Some(mut dialog) = self.base().get_parent() else { return };
        let Some(editor) = dialog.get_parent() else { return };
        // The editor moves its one progress display into whichever dialog is open.
        for mut guest in
            dialog.find_children_ex("*").type_("ProgressDialog").owned(false).done().iter_shared()
        {
            guest.reparent(&editor);
        }
        dialog.queue_free();
    }
}

pub fn tell(title: &str, text: &str) {
    let mut dialog = AcceptDialog::new_alloc();
    dialog.set_text(text);
    dialog.set_autowrap(true);
    dialog.set_min_size(scaled(520.0, 0.0).to_vector2i());
    show(&dialog, title);
}

/// `suggested` is a path to save to; without one the dialog opens a file. Saving asks before it
/// replaces one. Paths are the system's.
pub fn choose_file(title: &str, pattern: &str, suggested: Option<&str>, chosen: &Callable) {
    // By name: 4.6 moved these methods to a new base class, which the 4.5 bindings do not know.
    let mut dialog = EditorFileDialog::new_alloc().upcast::<Window>();
    let mode = if suggested.is_some() { FileMode::SAVE_FILE } else { FileMode::OPEN_FILE };
    dialog.set("access", &Access::FILESYSTEM.to_variant());
    dialog.set("file_mode", &mode.to_variant());
    dialog.call("add_filter", &[pattern.to_variant()]);
    if let Some(path) = suggested {
        dialog.set("current_path", &path.to_variant());
    }
    dialog.connect("file_selected", chosen);
    dialog.set_size(scaled(900.0, 600.0).to_vector2i());
    show(&dialog, title);
}
