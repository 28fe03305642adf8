//! Threads that run a batch's tasks.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;

use game_folder::Index;

use super::task::{Report, Task};

pub(super) struct Workers {
    /// The settings that each source is being imported with.
    started: HashMap<String, String>,
    waiting: Arc<Mutex<VecDeque<Task>>>,
    threads: Vec<JoinHandle<()>>,
    reports: mpsc::Receiver<(String, Report)>,
    finished: HashMap<String, Report>,
}

/// A panic while it was held leaves the data usable.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workers {
    pub fn start(tasks: VecDeque<Task>, index: &Arc<Index>) -> Self {
        let started =
            tasks.iter().map(|task| (task.source.clone(), task.describe_settings())).collect();
        let thread_count =
            std::thread::available_parallelism().map_or(1, usize::from).min(tasks.len());
        let (waiting, (sender, reports)) = (Arc::new(Mutex::new(tasks)), mpsc::channel());
        let start_thread = |_| {
            let (waiting, index, sender) = (waiting.clone(), index.clone(), sender.clone());
            std::thread::spawn(move || {
                for task in std::iter::from_fn(|| lock(&waiting).pop_front()) {
                    let report = task.run(&index);
                    let _ = sender.send((task.source, report));
                }
            })
        };
        let threads = (0..thread_count).map(start_thread).collect();
        Self { started, waiting, threads, reports, finished: HashMap::new() }
    }

    /// Waits for the task's source. `None` if it was not started, or was with other settings.
    pub fn report_of(&mut self, task: &Task) -> Option<Report> {
        let settings = self.started.remove(&task.source)?;
        while !self.finished.contains_key(&task.source) {
            self.finished.extend([self.reports.recv().ok()?]);
        }
        self.finished.remove(&task.source).filter(|_| settings == task.describe_settings())
    }

    pub fn stop(self) {
        lock(&self.waiting).clear();
        // A thread that panicked has printed why, and Godot's thread has redone its file.
        self.threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
