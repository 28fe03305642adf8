//! Reimports the files whose pictures, or other inputs that Godot knows nothing of, have changed,
//! and those whose import failed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use game_folder::Index;
use godot::prelude::*;

use super::import_file::ImportFile;
use super::{Importer, batch, report, task};
use crate::project::{self, file_system};

static CHECK_DUE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OUTDATED_AFTER_REIMPORT: RefCell<BTreeSet<String>> = RefCell::default();
}

/// What to do with files that an import has left outdated, as when it could not write.
#[derive(Clone, Copy, PartialEq)]
pub enum Stuck {
    /// Use this at most once for each scan, or a file that keeps failing is reimported for ever.
    Retry,
    Leave,
}

fn is_stuck(source: &str) -> bool {
    batch::is_unwritten(source) || OUTDATED_AFTER_REIMPORT.with_borrow(|all| all.contains(source))
}

fn is_outdated(importer: &Importer, index: &Index, source: &str) -> bool {
    // A file that Godot has marked as failed has no type.
    let kind = file_system().get_file_type(source);
    let is_loadable = kind == importer.resource_type;
    // This saves reading the `.import` file of each of the user's own pictures.
    (is_loadable || importer.is_default || kind.is_empty())
        && !(is_loadable && task::is_current(importer, index, source))
        && is_known_to_godot(source)
        && ImportFile::load(source).is_some_and(|file| file.importer_name() == importer.name)
}

fn outdated(importer: &Importer, index: &Index, stuck: Stuck) -> Vec<String> {
    let paths = index.seen_by_godot().iter().filter(|path| importer.has_ending_of(path));
    let sources = paths.map(|path| format!("res://{path}"));
    let wanted = sources.filter(|source| stuck == Stuck::Retry || !is_stuck(source));
    wanted.filter(|source| is_outdated(importer, index, source)).collect()
}

fn is_known_to_godot(source: &str) -> bool {
    let source = GString::from(source);
    let folder = file_system().get_filesystem_path(&source.get_base_dir());
    folder.is_some_and(|folder| folder.find_file_index(&source.get_file()) >= 0)
}

/// Only at the end of a scan or the start of an export: elsewhere Godot may be importing.
/// Each importer is checked after those before it have run, as it may read their results.
pub fn reimport_outdated(importers: &[&Importer], stuck: Stuck) {
    let (started, index) = (Instant::now(), project::index());
    for importer in importers {
        let mut sources = outdated(importer, &index, stuck);
        if !sources.is_empty() {
            file_system().reimport_files(&sources.iter().map(GString::from).collect());
        }
        sources.retain(|source| is_outdated(importer, &index, source));
        OUTDATED_AFTER_REIMPORT.with_borrow_mut(|all| {
            all.retain(|source| stuck == Stuck::Leave || !importer.has_ending_of(source));
            all.extend(sources);
        });
    }
    report::timing("checked inputs", started);
    CHECK_DUE.store(false, Relaxed);
}

/// Some changes, such as a file that the editor saves, end in no scan. This asks for one.
pub fn check_soon(importers: &'static [&'static Importer]) {
    let check = move |_: &[&Variant]| {
        let has_work = |index: Index| {
            importers.iter().any(|importer| !outdated(importer, &index, Stuck::Leave).is_empty())
        };
        if CHECK_DUE.swap(false, Relaxed) && has_work(project::index()) {
            file_system().scan_sources();
        }
    };
    if !CHECK_DUE.swap(true, Relaxed) {
        Callable::from_fn("check_inputs", check).call_deferred(&[]);
    }
}
