//! Registers the addon's parts with the editor, and takes them out again.

use std::cell::RefCell;

use godot::classes::editor_context_menu_plugin::ContextMenuSlot;
use godot::classes::object::ConnectFlags;
use godot::classes::{EditorPlugin, IEditorPlugin, ResourceLoader};
use godot::prelude::*;

use super::compiled_ending::ReanimCompiledEnding;
use super::dialogs::menu_item;
use super::export::ReanimExport;
use super::extract_tool::{self, ReanimExtractTool};
use super::file_menu::ReanimFileMenu;
use super::graph_inspector::ReanimBehaviorInspector;
use super::listener::ReanimListener;
use super::moves::ReanimMoveFollower;
use super::pack_tool::{self, ReanimPackTool};
use super::panel_guard::ReanimPanelGuard;
use super::render_tool::ReanimRenderTool;
use super::rig_tool::ReanimRigTool;
use crate::importers::{self, ReanimImporter};
use crate::pipeline::batch;

struct Installed {
    /// Any plugin can register an importer, in the tree or not.
    registrar: Gd<EditorPlugin>,
    ending: Gd<ReanimCompiledEnding>,
    importers: Vec<Gd<ReanimImporter>>,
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
            importers: importers::ALL.iter().copied().map(ReanimImporter::of).collect(),
            export: ReanimExport::new_gd(),
            listener: ReanimListener::new_alloc(),
        };
        ResourceLoader::singleton().add_resource_format_loader(&parts.ending);
        for importer in &parts.importers {
            parts.registrar.add_import_plugin(importer);
        }
        parts.registrar.add_export_plugin(&parts.export);
        parts.listener.bind().connect();
        parts
    }

    fn remove(mut self) {
        batch::end();
        self.listener.free();
        self.registrar.remove_export_plugin(&self.export);
        for importer in &self.importers {
            self.registrar.remove_import_plugin(importer);
        }
        ResourceLoader::singleton().remove_resource_format_loader(&self.ending);
        self.registrar.free();
    }
}

/// For when a scan loads the extension: the importers must be there before that scan goes on.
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

#[godot_api]
impl IEditorPlugin for ReanimPlugin {
    fn enter_tree(&mut self) {
        if INSTALLED.with_borrow(Option::is_none) {
            INSTALLED.set(Some(Installed::new()));
        }
        let (extract_tool, mut menu) = (ReanimExtractTool::new_alloc(), ReanimFileMenu::new_gd());
        self.base_mut().add_child(&extract_tool);
        self.base_mut().add_child(&ReanimMoveFollower::new_alloc());
        self.base_mut().add_child(&ReanimPanelGuard::new_alloc());
        let pack_tool = ReanimPackTool::new_alloc();
        self.base_mut().add_child(&pack_tool);
        self.base_mut()
            .add_tool_menu_item(&menu_item(extract_tool::TITLE), &extract_tool.callable("choose"));
        self.base_mut()
            .add_tool_menu_item(&menu_item(pack_tool::TITLE), &pack_tool.callable("choose"));
        let (rig_tool, render_tool) = (ReanimRigTool::new_alloc(), ReanimRenderTool::new_alloc());
        self.base_mut().add_child(&rig_tool);
        self.base_mut().add_child(&render_tool);
        // Deferred, so that the editor's Save dialog has closed before we open one.
        self.base_mut().connect_flags(
            "scene_saved",
            &rig_tool.callable("scene_saved"),
            ConnectFlags::DEFERRED,
        );
        menu.bind_mut().tools = Some((rig_tool, render_tool));
        self.base_mut().add_context_menu_plugin(ContextMenuSlot::FILESYSTEM, &menu);
        let inspector = ReanimBehaviorInspector::new_gd();
        self.base_mut().add_inspector_plugin(&inspector);
        self.tools = Some((menu, inspector));
    }

    fn exit_tree(&mut self) {
        if let Some((menu, inspector)) = self.tools.take() {
            self.base_mut().remove_inspector_plugin(&inspector);
            self.base_mut().remove_context_menu_plugin(&menu);
            for title in [extract_tool::TITLE, pack_tool::TITLE] {
                self.base_mut().remove_tool_menu_item(&menu_item(title));
            }
        }
        if let Some(parts) = INSTALLED.take() {
            parts.remove();
        }
    }
}
