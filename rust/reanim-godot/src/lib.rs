//! The GDExtension. It runs only in the editor: the [`importers`] share one [`pipeline`], and
//! [`editor`] ties them and the tools into the editor. [`rig`] edits animations.

mod editor;
mod importers;
mod paths;
mod pipeline;
mod project;
mod rig;

use godot::classes::Engine;
use godot::prelude::*;

struct ReanimExtension;

#[gdextension]
unsafe impl ExtensionLibrary for ReanimExtension {
    fn on_stage_init(stage: InitStage) {
        // When the project's first scan is what finds the extension, the plugin enters the tree
        // too late for that scan.
        let engine = Engine::singleton;
        if stage == InitStage::Editor
            && engine().is_editor_hint()
            && engine().get_main_loop().is_some()
        {
            editor::install_during_scan();
        }
    }
}
