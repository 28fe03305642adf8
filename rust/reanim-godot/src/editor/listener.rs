//! Passes on what the editor's file system says.

use std::cell::Cell;

use godot::classes::{DisplayServer, EditorInterface};
use godot::prelude::*;

use super::moves;
use crate::importers;
use crate::pipeline::batch;
use crate::pipeline::watcher::{self, Stuck};
use crate::project::{self, file_system};

/// Methods rather than closures, of which gdext warns at every exit of the editor.
#[derive(GodotClass)]
#[class(tool, init, internal, base = Object)]
pub struct ReanimListener {
    base: Base<Object>,
    /// Whether the extension was loaded by a scan that has not ended yet.
    pub found_by_scan: Cell<bool>,
    has_checked: Cell<bool>,
}

#[godot_api]
impl ReanimListener {
    /// Connects each of the file system's signals to the method of the same name.
    pub fn connect(&self) {
        let signals = [
            "resources_reimporting",
            "resources_reimported",
            "sources_changed",
            "filesystem_changed",
        ];
        for signal in signals {
            file_system().connect(signal, &self.base().callable(signal));
        }
    }

    #[func]
    fn resources_reimporting(&self, files: PackedStringArray) {
        batch::begin(importers::ALL, &files);
    }

    #[func]
    fn resources_reimported(&self, _files: PackedStringArray) {
        batch::end();
    }

    #[func]
    fn sources_changed(&self, _any: bool) {
        moves::update_unmoved_files();
        watcher::reimport_outdated(importers::ALL, Stuck::Retry);
        if self.found_by_scan.take() {
            if DisplayServer::singleton().get_name() == "headless" {
                wait_for_class_reference();
            } else {
                // If we were unpacked into an open project, that scan looked only at what changed.
                project::rescan_soon();
            }
        }
    }

    #[func]
    fn filesystem_changed(&self) {
        if self.has_checked.replace(true) || file_system().is_scanning() {
            watcher::check_soon(importers::ALL);
        } else {
            // At `sources_changed` the editor has already reopened its scenes, from what an older
            // version of the addon may have imported.
            watcher::reimport_outdated(importers::ALL, Stuck::Leave);
        }
    }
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
