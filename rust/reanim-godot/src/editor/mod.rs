//! Registers the addon's parts with the editor, and takes them out again.

mod compiled_ending;
mod export;
mod listener;
mod watcher;

use std::cell::RefCell;

use godot::classes::{
    EditorFileSystem, EditorInterface, EditorPlugin, IEditorPlugin, ResourceLoader,
};
use godot::prelude::*;

use crate::import::ReanimImporter;
use compiled_ending::ReanimCompiledEnding;
use export::ReanimExport;
use listener::ReanimListener;

struct Installed {
    /// Any plugin can register an importer, in the tree or not.
    registrar: Gd<EditorPlugin>,
    ending: Gd<ReanimCompiledEnding>,
    importer: Gd<ReanimImporter>,
    export: Gd<ReanimExport>,
    listener: Gd<ReanimListener>,
}

thread_local! {
    static INSTALLED: RefCell<Option<Installed>> = const { RefCell::new(None) };
}

pub fn file_system() -> Gd<EditorFileSystem> {
    EditorInterface::singleton().get_resource_filesystem().expect("the editor has a file system")
}

impl Installed {
    fn new() -> Self {
        let mut parts = Self {
            registrar: EditorPlugin::new_alloc(),
            ending: ReanimCompiledEnding::new_gd(),
            importer: ReanimImporter::new_gd(),
            export: ReanimExport::new_gd(),
            listener: ReanimListener::new_alloc(),
        };
        ResourceLoader::singleton().add_resource_format_loader(&parts.ending);
        parts.registrar.add_import_plugin(&parts.importer);
        parts.registrar.add_export_plugin(&parts.export);
        parts.listener.bind().connect();
        parts
    }

    fn remove(mut self) {
        self.listener.free();
        self.registrar.remove_export_plugin(&self.export);
        self.registrar.remove_import_plugin(&self.importer);
        ResourceLoader::singleton().remove_resource_format_loader(&self.ending);
        self.registrar.free();
    }
}

pub fn install_during_scan() {
    let mut parts = Installed::new();
    parts.listener.bind_mut().found_by_scan = true;
    INSTALLED.set(Some(parts));
}

#[derive(GodotClass)]
#[class(tool, init, base = EditorPlugin)]
struct ReanimPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ReanimPlugin {
    fn enter_tree(&mut self) {
        if INSTALLED.with_borrow(Option::is_none) {
            INSTALLED.set(Some(Installed::new()));
        }
    }

    fn exit_tree(&mut self) {
        if let Some(parts) = INSTALLED.take() {
            parts.remove();
        }
    }
}
