//! Project > Tools > Extract main.pak.

use std::path::PathBuf;

use game_folder::for_godot::Parts;
use game_folder::{Unpack, Unpacked};
use godot::classes::object::ConnectFlags;
use godot::classes::{ConfirmationDialog, EditorInterface, Window};
use godot::prelude::*;

use super::background::BackgroundTask;
use super::dialogs;
use crate::paths;
use crate::project::{self, file_system};

pub const TITLE: &str = "Extract main.pak";
const PARTS_BOX: &str = "Also import the animations' parts as pictures";

struct Job {
    pak: GString,
    /// A `res://` path.
    folder: String,
    work: BackgroundTask<Unpacked>,
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimExtractTool {
    base: Base<Node>,
    job: Option<Job>,
    shows_parts: bool,
}

#[godot_api]
impl INode for ReanimExtractTool {
    fn process(&mut self, _delta: f64) {
        if let Some(job) = self.job.take_if(|job| job.work.update()) {
            self.finish(job);
        }
        let is_busy = self.job.is_some();
        self.base_mut().set_process(is_busy);
    }

    fn exit_tree(&mut self) {
        self.job.take().into_iter().for_each(|job| job.work.cancel());
    }
}

#[godot_api]
impl ReanimExtractTool {
    #[func]
    fn choose(&self) {
        let mut dialog = dialogs::file_dialog("*.pak", None);
        dialogs::add_option(&mut dialog, PARTS_BOX, &[], 0);
        let chosen = self.base().callable("chosen").bind(&[dialog.to_variant()]);
        dialog.connect("file_selected", &chosen);
        dialogs::show(&dialog, TITLE);
    }

    #[func]
    fn chosen(&mut self, pak: GString, mut dialog: Gd<Window>) {
        let options = dialogs::selected_options(&mut dialog);
        self.shows_parts = options.get(PARTS_BOX).is_some_and(|is_ticked| is_ticked.booleanize());
        self.extract_soon(pak, false);
    }

    /// Waits for the present dialog to close, as only one can be open at a time.
    #[func]
    fn extract_soon(&self, pak: GString, overwrite: bool) {
        self.base().callable("extract").call_deferred(&[pak.to_variant(), overwrite.to_variant()]);
    }

    #[func]
    fn extract(&mut self, pak: GString, overwrite: bool) {
        let name = pak.get_file().get_basename().lstrip(".").to_string();
        let is_taken = name.is_empty() || name.eq_ignore_ascii_case("addons");
        let folder = format!("res://{}", if is_taken { "main" } else { &name });
        let (from, to) = (PathBuf::from(pak.to_string()), paths::on_disk(&folder));
        let Some(encoding) = dialogs::project_encoding(TITLE) else { return };
        let for_godot = Some(if self.shows_parts { Parts::Shown } else { Parts::HiddenIfNew });
        let work = BackgroundTask::start(&format!("Extracting to {folder}"), move |progress| {
            let unpack = Unpack { pak: &from, folder: &to, encoding, overwrite, for_godot };
            unpack.run(|done, total| progress.report(done, total))
        });
        self.job = Some(Job { pak, folder, work });
        self.base_mut().set_process(true);
    }

    fn finish(&self, job: Job) {
        let Job { pak, folder, work } = job;
        let outcome = work.finish(TITLE);
        for name in outcome.iter().flat_map(|outcome| &outcome.left_out) {
            godot_print!(
                "Left out {name}, as it is hidden or of a kind that is not safe in a project"
            );
        }
        match outcome {
            None => {}
            Some(outcome) if outcome.cancelled => {
                dialogs::tell(TITLE, &format!("Cancelled. Extract again to complete {folder}."));
            }
            Some(outcome) if !outcome.kept.is_empty() => {
                self.ask_to_replace(&pak, &folder, &outcome.kept)
            }
            Some(outcome) => {
                godot_print!("Extracted {} files to {folder}", outcome.written);
                if let Some(animation) = outcome.animations.first() {
                    let select = EditorInterface::singleton().callable("select_file");
                    let select = select.bind(&[format!("{folder}/{animation}").to_variant()]);
                    let once = ConnectFlags::ONE_SHOT | ConnectFlags::DEFERRED;
                    file_system().connect_flags("sources_changed", &select.unbind(1), once);
                }
            }
        }
        project::rescan_soon();
    }

    fn ask_to_replace(&self, pak: &GString, folder: &str, kept: &[String]) {
        let examples = kept[..kept.len().min(8)].join("\n");
        let mut dialog = ConfirmationDialog::new_alloc();
        let count = kept.len();
        dialog
            .set_text(&format!("{count} file(s) in {folder} differ from the pak's:\n\n{examples}"));
        dialog.set_ok_button_text("Replace Them");
        dialog.set_cancel_button_text("Keep Mine");
        let again =
            self.base().callable("extract_soon").bind(&[pak.to_variant(), true.to_variant()]);
        dialog.connect("confirmed", &again);
        dialogs::show(&dialog, TITLE);
        dialog.get_cancel_button().iter_mut().for_each(|keep| keep.grab_focus());
    }
}
