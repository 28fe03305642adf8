//! The project's files, as the editor and the resource loader see them.

use game_folder::Index;
use godot::classes::resource_loader::CacheMode;
use godot::classes::{EditorFileSystem, EditorInterface, ResourceLoader, ResourceUid};
use godot::prelude::*;

use crate::paths;

pub fn file_system() -> Gd<EditorFileSystem> {
    EditorInterface::singleton().get_resource_filesystem().expect("the editor has a file system")
}

/// Has the editor look for new and changed files at the end of this frame.
pub fn rescan_soon() {
    file_system().call_deferred("scan", &[]);
}

/// Lists the files that are on disk now.
pub fn index() -> Index {
    Index::scan(&paths::on_disk("res://"))
}

/// The scene as it is on disk, whatever is cached. The caller frees it.
pub fn instantiate_saved(scene: &str) -> Option<Gd<Node>> {
    let loaded = ResourceLoader::singleton().load_ex(scene).cache_mode(CacheMode::IGNORE).done()?;
    loaded.try_cast::<PackedScene>().ok()?.instantiate()
}

/// The `res://` paths of the files that a resource refers to. It is not loaded.
pub fn dependencies(resource: &str) -> Vec<String> {
    let uids = ResourceUid::singleton();
    let path_of = |dependency: &GString| {
        // Either a path, or `uid::type::path`.
        let dependency = dependency.to_string();
        let uid = uids.text_to_id(dependency.split("::").next().unwrap_or_default());
        if uids.has_id(uid) {
            uids.get_id_path(uid).to_string()
        } else {
            dependency.rsplit("::").next().unwrap_or_default().to_owned()
        }
    };
    ResourceLoader::singleton().get_dependencies(resource).as_slice().iter().map(path_of).collect()
}
