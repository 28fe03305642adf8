//! Work on a thread, behind a dialog with a progress bar and Cancel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;

use game_folder::FileError;
use godot::classes::{AcceptDialog, ProgressBar};
use godot::prelude::*;

use super::dialogs;

#[derive(Default)]
pub struct Progress {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// Gives whether to go on.
    pub fn report(&self, done: usize, total: usize) -> bool {
        self.percent.store(100 * done / total.max(1), Relaxed);
        !self.cancelled.load(Relaxed)
    }
}

pub struct BackgroundTask<T> {
    thread: JoinHandle<Result<T, FileError>>,
    progress: Arc<Progress>,
    dialog: Gd<AcceptDialog>,
    bar: Gd<ProgressBar>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(
        title: &str,
        work: impl FnOnce(&Progress) -> Result<T, FileError> + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let thread = std::thread::spawn(move || work(&shared));
        let (mut dialog, mut bar) = (AcceptDialog::new_alloc(), ProgressBar::new_alloc());
        bar.set_custom_minimum_size(dialogs::scaled(420.0, 0.0));
        dialog.add_child(&bar);
        dialog.set_ok_button_text("Cancel");
        dialogs::show(&dialog, title);
        Self { thread, progress, dialog, bar }
    }

    /// Call it every frame. Closing the dialog cancels the work. Gives whether the work has ended.
    pub fn update(&mut self) -> bool {
        if self.dialog.is_instance_valid() && self.dialog.is_visible() {
            self.bar.set_value(self.progress.percent.load(Relaxed) as f64);
        } else {
            self.progress.cancelled.store(true, Relaxed);
        }
        self.thread.is_finished()
    }

    /// Tells the user of an error, and then gives `None`.
    pub fn finish(mut self, title: &str) -> Option<T> {
        if self.dialog.is_instance_valid() {
            self.dialog.hide();
        }
        match self.thread.join() {
            Ok(Ok(outcome)) => return Some(outcome),
            Ok(Err(error)) => dialogs::tell(title, &error.to_string()),
            Err(_) => dialogs::tell(title, "Internal error. Please report this bug."),
        }
        None
    }

    pub fn cancel(self) {
        self.progress.cancelled.store(true, Relaxed);
        drop(self.thread.join());
    }
}
