//! Where things are kept.

use std::path::PathBuf;

use godot::classes::{EditorInterface, ProjectSettings};
use godot::prelude::*;

pub const ADDON: &str = "res://addons/reanim";

pub fn on_disk(path: &str) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

/// Relative to the project, which is how `game-folder` names files.
pub fn in_project(path: &str) -> &str {
    path.strip_prefix("res://").unwrap_or(path)
}

/// A file in `.godot`, which a project setting can rename.
pub fn project_data(name: &str) -> String {
    let setting = "application/config/use_hidden_project_data_directory";
    let hidden = ProjectSettings::singleton().get_setting(setting).booleanize();
    format!("res://{}godot/{name}", if hidden { "." } else { "" })
}

/// Godot's name for what `source` is imported to.
pub fn imported(source: &str, ending: &str) -> String {
    let source = GString::from(source);
    project_data(&format!("imported/{}-{}.{ending}", source.get_file(), source.md5_text()))
}

/// Where Godot looks for a scene's thumbnail. Its own previewer handles every scene, so ours have
/// to be put there.
pub fn thumbnail(source: &str) -> Option<PathBuf> {
    let cache = EditorInterface::singleton().get_editor_paths()?.get_cache_dir().to_string();
    let digest = ProjectSettings::singleton().globalize_path(source).md5_text();
    Some(PathBuf::from(cache).join(format!("resthumb-{digest}.png")))
}
