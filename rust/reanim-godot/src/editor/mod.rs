//! Registers the addon's parts with the editor, and takes them out again.

mod compiled_ending;
mod dialogs;
mod export;
mod file_menu;
mod listener;
mod pak_tool;
mod watcher;

use std::cell::RefCell;

use godot::classes::editor_context_menu_plugin::ContextMenuSlot;
use godot::classes::{
    EditorFileSystem, EditorInterface, EditorPlugin, IEditorPlugin, ResourceLoader,
};
use godot::prelude::*;

use crate::graphs::{ReanimBehaviorImporter, ReanimBehaviorInspector};
use crate::import::ReanimImporter;
use compiled_ending::ReanimCompiledEnding;
use export::ReanimExport;
use file_menu::ReanimFileMenu;
use listener::ReanimListener;
use pak_tool::ReanimPakTool;

struct Installed {
    /// Any plugin can register an importer, in the tree or not.
    registrar: Gd<EditorPlugin>,
    ending: Gd<ReanimCompiledEnding>,
    importer: Gd<ReanimImporter>,
    graphs: Gd<ReanimBehaviorImporter>,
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
            graphs: ReanimBehaviorImporter::new_gd(),
            export: ReanimExport::new_gd(),
            listener: ReanimListener::new_alloc(),
        };
        ResourceLoader::singleton().add_resource_format_loader(&parts.ending);
        parts.registrar.add_import_plugin(&parts.importer);
        parts.registrar.add_import_plugin(&parts.graphs);
        parts.registrar.add_export_plugin(&parts.export);
        parts.listener.bind().connect();
        parts
    }

    fn remove(mut self) {
        self.listener.free();
        self.registrar.remove_export_plugin(&self.export);
        self.registrar.remove_import_plugin(&self.graphs);
        self.registrar.remove_import_plugin(&self.importer);
        ResourceLoader::singleton().remove_resource_format_loader(&self.ending);
        self.registrar.free();
    }
}

pub fn install_during_scan() {
    let parts = Installed::new();
    parts.listener.bind().found_by_scan.set(true);
    INSTALLED.set(Some(parts));
}

#[derive(GodotClass)]
#[class(tool, init, base = EditorPlugin)]
struct ReanimPlugin {
    base: Base<EditorPlugin>,
    tools: Option<(Gd<ReanimFileMenu>, Gd<ReanimBehaviorInspector>)>,
}

fn pak_item() -> String {
    format!("{}...", pak_tool::TITLE)
}

#[godot_api]
impl IEditorPlugin for ReanimPlugin {
    fn enter_tree(&mut self) {
        if INSTALLED.with_borrow(Option::is_none) {
            INSTALLED.set(Some(Installed::new()));
        }
        let (pak_tool, menu) = (ReanimPakTool::new_alloc(), ReanimFileMenu::new_gd());
        self.base_mut().add_child(&pak_tool);
        self.base_mut().add_tool_menu_item(&pak_item(), &pak_tool.callable("choose"));
        self.base_mut().add_context_menu_plugin(ContextMenuSlot::FILESYSTEM, &menu);
        let inspector = ReanimBehaviorInspector::new_gd();
        self.base_mut().add_inspector_plugin(&inspector);
        self.tools = Some((menu, inspector));
    }

    fn exit_tree(&mut self) {
        if let Some((menu, inspector)) = self.tools.take() {
            self.base_mut().remove_inspector_plugin(&inspector);
            self.base_mut().remove_context_menu_plugin(&menu);
            self.base_mut().remove_tool_menu_item(&pak_item());
        }
        if let Some(parts) = INSTALLED.take() {
            parts.remove();
        }
    }
}
