//! Registers the addon's parts with the editor, and takes them out again.

use std::cell::RefCell;

use godot::classes::editor_context_menu_plugin::ContextMenuSlot;
use godot::classes::{EditorPlugin, IEditorPlugin, ResourceLoader};
use godot::prelude::*;

use super::compiled_ending::ReanimCompiledEnding;
use super::export::ReanimExport;
use super::file_menu::ReanimFileMenu;
use super::graph_inspector::ReanimBehaviorInspector;
use super::listener::ReanimListener;
use super::moves::ReanimMoveFollower;
use super::pak_tool::{self, ReanimPakTool};
use crate::importers::animation::ReanimImporter;
use crate::importers::graph::ReanimBehaviorImporter;
use crate::pipeline::batch;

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
        batch::end();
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
        self.base_mut().add_child(&ReanimMoveFollower::new_alloc());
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
