//! Godot imports one file at a time, on one thread. When it announces a batch, threads of our own
//! start on all of it, and each of Godot's calls only waits for its file.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use game_folder::Index;
use godot::global::Error;
use godot::prelude::*;

use super::Importer;
use super::import_file::expected_options;
use super::preserved::Preserved;
use super::report::{self, Log};
use super::task::Task;
use super::workers::{Workers, lock};
use crate::project;

struct Batch {
    began: Instant,
    index: Arc<Index>,
    workers: Workers,
    log: Log,
    /// By source. All are preserved from the start, since any import may fill the disk.
    preserved: HashMap<String, Option<Preserved>>,
}

static BATCH: Mutex<Option<Batch>> = Mutex::new(None);
static UNWRITTEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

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
        let index = Arc::new(project::index());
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
    let report =
        early.unwrap_or_else(|| task.run(&index.unwrap_or_else(|| project::index().into())));

    if report.write_error.is_some() {
        lock(&UNWRITTEN).insert(source.clone());
    } else {
        lock(&UNWRITTEN).remove(&source);
    }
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
