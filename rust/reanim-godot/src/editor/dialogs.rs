//! The stock dialogs that the tools use. Each frees itself when it closes.

use godot::classes::editor_file_dialog::{Access, FileMode};
use godot::classes::object::ConnectFlags;
use godot::classes::{AcceptDialog, EditorFileDialog, EditorInterface, Window};
use godot::prelude::*;
use popcap::Encoding;

use crate::importers::settings;

/// The text of a menu item that opens the dialog with this title.
pub fn menu_item(title: &str) -> String {
    format!("{title}...")
}

pub fn scaled(width: f32, height: f32) -> Vector2 {
    Vector2::new(width, height) * EditorInterface::singleton().get_editor_scale()
}

pub fn show(window: &Gd<impl Inherits<Window>>, title: &str) {
    let mut window = window.clone().upcast::<Window>();
    window.set_title(title);
    let Some(mut editor) = EditorInterface::singleton().get_base_control() else { return };
    let closer = ReanimDialogCloser::new_alloc();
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

/// The encoding set in Import Defaults. If it is not valid, tells the user and gives `None`.
pub fn project_encoding(title: &str) -> Option<Encoding> {
    let encoding = settings::default_settings().encoding.parse();
    encoding.map_err(|error| tell(title, &format!("Import Defaults > Reanim: {error}"))).ok()
}

/// Not yet shown. `suggested` is a path to save to; without one the dialog opens a file. Saving
/// asks before it replaces one. Paths are the system's.
pub fn file_dialog(pattern: &str, suggested: Option<&str>) -> Gd<Window> {
    let mode = if suggested.is_some() { FileMode::SAVE_FILE } else { FileMode::OPEN_FILE };
    let mut dialog = new_file_dialog(Access::FILESYSTEM, mode);
    dialog.call("add_filter", &[pattern.to_variant()]);
    if let Some(path) = suggested {
        dialog.set("current_path", &path.to_variant());
    }
    dialog
}

/// Adds a dropdown to a file dialog, or a checkbox if there are no `choices`.
pub fn add_option(dialog: &mut Gd<Window>, name: &str, choices: &[&str], selected: usize) {
    let choices: PackedStringArray = choices.iter().copied().map(GString::from).collect();
    dialog.call(
        "add_option",
        &[name.to_variant(), choices.to_variant(), (selected as i64).to_variant()],
    );
}

/// From the name of each of a file dialog's options to the index of its choice, or whether it is on.
pub fn selected_options(dialog: &mut Gd<Window>) -> VarDictionary {
    dialog.call("get_selected_options", &[]).try_to().unwrap_or_default()
}

/// `chosen` is called once the dialog has closed, so that it may open another.
pub fn choose_file(title: &str, pattern: &str, suggested: Option<&str>, chosen: &Callable) {
    let mut dialog = file_dialog(pattern, suggested);
    dialog.connect_flags("file_selected", chosen, ConnectFlags::DEFERRED);
    show(&dialog, title);
}

/// Likewise, for a `res://` folder.
pub fn choose_folder(title: &str, chosen: &Callable) {
    let mut dialog = new_file_dialog(Access::RESOURCES, FileMode::OPEN_DIR);
    dialog.connect_flags("dir_selected", chosen, ConnectFlags::DEFERRED);
    show(&dialog, title);
}

fn new_file_dialog(access: Access, mode: FileMode) -> Gd<Window> {
    // By name: 4.6 moved these methods to a new base class, which the 4.5 bindings do not know.
    let mut dialog = EditorFileDialog::new_alloc().upcast::<Window>();
    dialog.set("access", &access.to_variant());
    dialog.set("file_mode", &mode.to_variant());
    dialog.set_size(scaled(900.0, 600.0).to_vector2i());
    dialog
}
