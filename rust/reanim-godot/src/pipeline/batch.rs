//! Godot imports one file at a time, on one thread. When it announces a batch, threads of our own
//! start on all of it, and each of Godot's calls only waits for its file.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::Instant;

use game_folder::Index;
use godot::global::Error;
use godot::prelude::*;

use super::Importer;
use super::import_file::{Preserved, expected_options};
use super::report::{self, Log};
use super::task::{Report, Task};
use crate::paths;

struct Batch {
    began: Instant,
    index: Arc<Index>,
    workers: Workers,
    log: Log,
    /// By source. Every source has one, as any file of the batch may be the one to fill the disk.
    preserved: HashMap<String, Option<Preserved>>,
}

struct Workers {
    /// The settings that each source is being imported with.
    started: HashMap<String, String>,
    waiting: Arc<Mutex<VecDeque<Task>>>,
    threads: Vec<JoinHandle<()>>,
    reports: mpsc::Receiver<(String, Report)>,
    finished: HashMap<String, Report>,
}

static BATCH: Mutex<Option<Batch>> = Mutex::new(None);
static UNWRITTEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn scan_project() -> Index {
    Index::scan(&paths::on_disk("res://"))
}

/// Whether the latest import of `source` could not write its files.
pub(super) fn is_unwritten(source: &str) -> bool {
    lock(&UNWRITTEN).contains(source)
}

pub fn begin(importers: &[&Importer], files: &PackedStringArray) {
    end();
    let began = Instant::now();
    let (mut tasks, mut preserved) = (VecDeque::new(), HashMap::new());
    for source in files.as_slice().iter().map(GString::to_string) {
        for importer in importers.iter().filter(|importer| importer.has_ending_of(&source)) {
            let Some(options) = expected_options(importer, &source) else { continue };
            preserved.entry(source.clone()).or_insert_with(|| Preserved::new(&source));
            if !importer.calls_the_engine {
                tasks.push_back(Task::new(importer, &source, (importer.job)(&source, &options)));
            }
        }
    }
    if !preserved.is_empty() {
        let index = Arc::new(scan_project());
        let workers = Workers::start(tasks, &index);
        *lock(&BATCH) = Some(Batch { began, index, workers, log: Log::default(), preserved });
    }
}

pub fn end() {
    let ended = lock(&BATCH).take();
    if let Some(batch) = ended {
        batch.workers.stop();
        batch.log.print();
        report::timing("imported a batch", batch.began);
    }
}

/// For `EditorImportPlugin._import`. It reports success whatever happens: after a failure Godot
/// would make the last good result unloadable, and never try again.
pub fn import(importer: &Importer, source: &GString, options: &VarDictionary) -> Error {
    let source = source.to_string();
    let task = Task::new(importer, &source, (importer.job)(&source, options));
    let (early, index) = match lock(&BATCH).as_mut() {
        Some(batch) => (batch.workers.report_of(&task), Some(batch.index.clone())),
        // As when an autoload needs the file before the first scan.
        None => (None, None),
    };
    // No lock is held here, as a job that loads a scene can lead Godot to import it.
    let report = early.unwrap_or_else(|| task.run(&index.unwrap_or_else(|| scan_project().into())));

    let is_unwritten = report.write_error.is_some();
    let mut unwritten = lock(&UNWRITTEN);
    let _ = if is_unwritten { unwritten.insert(source.clone()) } else { unwritten.remove(&source) };
    match lock(&BATCH).as_mut() {
        Some(batch) => {
            batch.preserved.entry(source.clone()).or_insert_with(|| Preserved::new(&source));
            batch.log.add(&source, report);
        }
        None => {
            preserve_until_idle(&source);
            let mut log = Log::default();
            log.add(&source, report);
            log.print();
        }
    }
    Error::OK
}

/// Outside a batch, no signal tells when Godot has written the `.import` file.
fn preserve_until_idle(source: &str) {
    let mut preserved = Preserved::new(source);
    Callable::from_fn("release_import_file", move |_| drop(preserved.take())).call_deferred(&[]);
}

impl Workers {
    fn start(tasks: VecDeque<Task>, index: &Arc<Index>) -> Self {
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
    fn report_of(&mut self, task: &Task) -> Option<Report> {
        let settings = self.started.remove(&task.source)?;
        while !self.finished.contains_key(&task.source) {
            self.finished.extend([self.reports.recv().ok()?]);
        }
        self.finished.remove(&task.source).filter(|_| settings == task.describe_settings())
    }

    fn stop(self) {
        lock(&self.waiting).clear();
        // A thread that panicked has printed why, and Godot's thread has redone its file.
        self.threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
