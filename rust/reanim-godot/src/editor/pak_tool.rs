//! Project > Tools > Extract main.pak.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;

use game_folder::{FileError, Unpack, Unpacked};
use godot::classes::object::ConnectFlags;
use godot::classes::{AcceptDialog, ConfirmationDialog, EditorInterface, ProgressBar};
use godot::prelude::*;

use super::dialogs;
use crate::importers::animation;
use crate::paths::{self, file_system};

pub const TITLE: &str = "Extract main.pak";

#[derive(Default)]
struct Progress {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

struct Job {
    pak: GString,
    /// A `res://` path.
    folder: String,
    thread: JoinHandle<Result<Unpacked, FileError>>,
    progress: Arc<Progress>,
    dialog: Gd<AcceptDialog>,
    bar: Gd<ProgressBar>,
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimPakTool {
    base: Base<Node>,
    job: Option<Job>,
}

#[godot_api]
impl INode for ReanimPakTool {
    fn process(&mut self, _delta: f64) {
        let Some(job) = &mut self.job else { return self.base_mut().set_process(false) };
        if job.dialog.is_instance_valid() && job.dialog.is_visible() {
            job.bar.set_value(job.progress.percent.load(Relaxed) as f64);
        } else {
            job.progress.cancelled.store(true, Relaxed);
        }
        if let Some(job) = self.job.take_if(|job| job.thread.is_finished()) {
            self.finish(job);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(job) = self.job.take() {
            job.progress.cancelled.store(true, Relaxed);
            drop(job.thread.join());
        }
    }
}

#[godot_api]
impl ReanimPakTool {
    #[func]
    fn choose(&self) {
        let extract = self.base().callable("extract_soon");
        dialogs::choose_file(TITLE, "*.pak", None, &extract.bind(&[false.to_variant()]));
    }

    /// After the dialog that asked has closed, as only one can be open.
    #[func]
    fn extract_soon(&self, pak: GString, overwrite: bool) {
        self.base().callable("extract").call_deferred(&[pak.to_variant(), overwrite.to_variant()]);
    }

    #[func]
    fn extract(&mut self, pak: GString, overwrite: bool) {
        let folder = format!("res://{}", pak.get_file().get_basename().lstrip("."));
        let (from, to) = (PathBuf::from(pak.to_string()), paths::on_disk(&folder));
        let encoding = match animation::default_settings().encoding.parse() {
            Ok(encoding) => encoding,
            Err(error) => {
                return dialogs::tell(TITLE, &format!("Import Defaults > Reanim: {error}"));
            }
        };
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let thread = std::thread::spawn(move || {
            Unpack { pak: &from, folder: &to, encoding, overwrite, for_godot: true }.run(
                |done, total| {
                    shared.percent.store(100 * done / total, Relaxed);
                    !shared.cancelled.load(Relaxed)
                },
            )
        });
        let (mut dialog, mut bar) = (AcceptDialog::new_alloc(), ProgressBar::new_alloc());
        bar.set_custom_minimum_size(dialogs::scaled(420.0, 0.0));
        dialog.add_child(&bar);
        dialog.set_ok_button_text("Cancel");
        dialogs::show(&dialog, &format!("Extracting to {folder}"));
        self.job = Some(Job { pak, folder, thread, progress, dialog, bar });
        self.base_mut().set_process(true);
    }

    fn finish(&self, job: Job) {
        let Job { pak, folder, thread, mut dialog, .. } = job;
        if dialog.is_instance_valid() {
            dialog.hide();
        }
        let Ok(outcome) = thread.join() else {
            return dialogs::tell(TITLE, "The extractor has a fault. Please report it.");
        };
        match outcome {
            Err(error) => dialogs::tell(TITLE, &error.to_string()),
            Ok(outcome) if outcome.cancelled => {
                dialogs::tell(TITLE, &format!("Cancelled. Extract again to complete {folder}."));
            }
            Ok(outcome) if outcome.animations.is_empty() => {
                dialogs::tell(TITLE, &format!("{pak} holds no animations."));
            }
            Ok(outcome) if !outcome.kept.is_empty() => {
                self.ask_to_replace(&pak, &folder, &outcome.kept)
            }
            Ok(outcome) => {
                godot_print!("Extracted {} animations to {folder}", outcome.animations.len());
                let select = EditorInterface::singleton().callable("select_file");
                let select =
                    select.bind(&[format!("{folder}/{}", outcome.animations[0]).to_variant()]);
                let once = ConnectFlags::ONE_SHOT | ConnectFlags::DEFERRED;
                file_system().connect_flags("sources_changed", &select.unbind(1), once);
            }
        }
        file_system().call_deferred("scan", &[]);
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
