//! Registers the addon's parts with the editor, and takes them out again.

mod compiled_ending;
mod export;
mod watcher;

use std::cell::RefCell;

use godot::classes::{
    DisplayServer, EditorFileSystem, EditorInterface, EditorPlugin, IEditorPlugin, ResourceLoader,
};
use godot::prelude::*;

use crate::import::{self, ReanimImporter};
use compiled_ending::ReanimCompiledEnding;
use export::ReanimExport;

struct Installed {
    /// Any plugin can register an importer, in the tree or not.
    registrar: Gd<EditorPlugin>,
    ending: Gd<ReanimCompiledEnding>,
    importer: Gd<ReanimImporter>,
    export: Gd<ReanimExport>,
    connections: Vec<(&'static str, Callable)>,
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
            connections: Vec::new(),
        };
        ResourceLoader::singleton().add_resource_format_loader(&parts.ending);
        parts.registrar.add_import_plugin(&parts.importer);
        parts.registrar.add_export_plugin(&parts.export);
        parts.connect("resources_reimporting", |files| import::begin_batch(&files[0].to()));
        parts.connect("resources_reimported", |_| import::end_batch());
        parts.connect("sources_changed", |_| watcher::reimport_outdated());
        parts.connect("filesystem_changed", |_| watcher::check_soon());
        parts
    }

    fn connect(&mut self, signal: &'static str, handler: fn(&[&Variant])) {
        let callable = Callable::from_fn(signal, handler);
        file_system().connect(signal, &callable);
        self.connections.push((signal, callable));
    }

    fn remove(mut self) {
        for (signal, callable) in &self.connections {
            file_system().disconnect(*signal, callable);
        }
        self.registrar.remove_export_plugin(&self.export);
        self.registrar.remove_import_plugin(&self.importer);
        ResourceLoader::singleton().remove_resource_format_loader(&self.ending);
        self.registrar.free();
    }
}

pub fn install_during_scan() {
    let mut parts = Installed::new();
    if DisplayServer::singleton().get_name() == "headless" {
        parts.connect("sources_changed", |_| wait_for_class_reference());
    }
    INSTALLED.set(Some(parts));
}

/// Finding an extension makes Godot reload its class reference on a thread. If `--import` quits
/// before that ends, Godot crashes (its issue 111048). Inspecting any object waits for the thread.
fn wait_for_class_reference() {
    let Some(mut inspector) = EditorInterface::singleton().get_inspector() else { return };
    let inspected = inspector.get_edited_object();
    let anything = Resource::new_gd();
    inspector.edit(&anything);
    inspector.edit(inspected.as_ref());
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
