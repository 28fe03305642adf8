//! Project > Tools > Pack main.pak.

use std::path::PathBuf;

use game_folder::{Pack, Packed};
use godot::prelude::*;

use super::background::BackgroundTask;
use super::dialogs;
use crate::paths;

pub const TITLE: &str = "Pack main.pak";

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimPackTool {
    base: Base<Node>,
    work: Option<BackgroundTask<Packed>>,
}

#[godot_api]
impl INode for ReanimPackTool {
    fn process(&mut self, _delta: f64) {
        match self.work.take_if(BackgroundTask::update).and_then(|work| work.finish(TITLE)) {
            Some(Packed::Files(count)) => godot_print!("Packed {count} files"),
            Some(Packed::Cancelled) => dialogs::tell(TITLE, "Cancelled. Nothing was written."),
            None => {}
        }
        let is_busy = self.work.is_some();
        self.base_mut().set_process(is_busy);
    }

    fn exit_tree(&mut self) {
        self.work.take().into_iter().for_each(BackgroundTask::cancel);
    }
}

#[godot_api]
impl ReanimPackTool {
    #[func]
    fn choose(&self) {
        dialogs::choose_folder(
            "Choose the game folder to pack",
            &self.base().callable("choose_pak"),
        );
    }

    #[func]
    fn choose_pak(&self, folder: GString) {
        let on_disk = paths::on_disk(&folder.to_string());
        let name = on_disk.file_name().unwrap_or("main".as_ref()).to_string_lossy();
        let suggested = on_disk.with_file_name(format!("{name}.pak"));
        let pack = self.base().callable("pack").bind(&[folder.to_variant()]);
        dialogs::choose_file(TITLE, "*.pak", Some(&suggested.to_string_lossy()), &pack);
    }

    #[func]
    fn pack(&mut self, pak: GString, folder: GString) {
        let Some(encoding) = dialogs::project_encoding(TITLE) else { return };
        let (folder, to) = (paths::on_disk(&folder.to_string()), PathBuf::from(pak.to_string()));
        self.work = Some(BackgroundTask::start(&format!("Packing {pak}"), move |progress| {
            // The file dialog has already asked whether to overwrite.
            let pack = Pack { folder: &folder, pak: &to, encoding, overwrite: true };
            pack.run(|done, total| progress.report(done, total))
        }));
        self.base_mut().set_process(true);
    }
}
