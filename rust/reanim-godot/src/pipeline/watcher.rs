//! Reimports the files whose pictures, or other inputs that Godot knows nothing of, have changed,
//! and those whose import failed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use game_folder::Index;
use godot::prelude::*;

use super::import_file::ImportFile;
use super::{Importer, batch, report, task};
use crate::paths::file_system;

static CHECK_DUE: AtomicBool = AtomicBool::new(false);

/// What to do with files whose result could not be written.
#[derive(Clone, Copy, PartialEq)]
pub enum Unwritten {
    /// Once a scan. More often would never end.
    Retry,
    Leave,
}

fn outdated(importer: &Importer, index: &Index, unwritten: Unwritten) -> PackedStringArray {
    let is_outdated = |source: &String| {
        // A file that Godot has marked as failed has no type.
        let is_loadable = file_system().get_file_type(source) == importer.resource_type;
        !(is_loadable && task::is_current(importer, index, source))
            && (unwritten == Unwritten::Retry || !batch::is_unwritten(source))
            && is_known_to_godot(source)
            && ImportFile::load(source).is_some_and(|file| file.importer_name() == importer.name)
    };
    let paths = index.seen_by_godot().iter().filter(|path| importer.has_ending_of(path));
    let sources = paths.map(|path| format!("res://{path}")).filter(is_outdated);
    sources.map(|source| GString::from(&source)).collect()
}

fn is_known_to_godot(source: &str) -> bool {
    let source = GString::from(source);
    let folder = file_system().get_filesystem_path(&source.get_base_dir());
    folder.is_some_and(|folder| folder.find_file_index(&source.get_file()) >= 0)
}

/// Only at the end of a scan or the start of an export: elsewhere Godot may be importing.
/// Each importer is checked after those before it have run, as it may read their results.
pub fn reimport_outdated(importers: &[&Importer], unwritten: Unwritten) {
    let (started, index) = (Instant::now(), batch::scan_project());
    for importer in importers {
        let outdated = outdated(importer, &index, unwritten);
        if !outdated.is_empty() {
            file_system().reimport_files(&outdated);
        }
    }
    report::timing("checked inputs", started);
    CHECK_DUE.store(false, Relaxed);
}

/// Some changes, such as a move in the FileSystem dock, end in no scan. This asks for one.
pub fn check_soon(importers: &'static [&'static Importer]) {
    let check = move |_: &[&Variant]| {
        let has_work = |index: Index| {
            importers
                .iter()
                .any(|importer| !outdated(importer, &index, Unwritten::Leave).is_empty())
        };
        if CHECK_DUE.swap(false, Relaxed) && has_work(batch::scan_project()) {
            file_system().scan_sources();
        }
    };
    if !CHECK_DUE.swap(true, Relaxed) {
        Callable::from_fn("check_inputs", check).call_deferred(&[]);
    }
}
