//! Reimports the scenes whose pictures, or other inputs that Godot knows nothing of, have changed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use godot::prelude::*;
use reanim_bake::inputs::Project;

use super::file_system;
use crate::{import, paths};

static CHECK_DUE: AtomicBool = AtomicBool::new(false);

fn outdated() -> PackedStringArray {
    let started = Instant::now();
    let (project, addon) = (Project::scan(&paths::on_disk("res://")), import::addon_digest());
    let sources = project.sources().iter().map(|path| format!("res://{path}"));
    // Files that Godot has not seen yet, or that are set to Keep or Skip, have no type.
    let scenes = sources.filter(|source| file_system().get_file_type(source) == "PackedScene");
    let outdated = scenes.filter(|source| !import::is_current(&project, source, addon));
    let outdated = outdated.map(|source| GString::from(&source)).collect();
    import::report::timing("checked inputs", started);
    outdated
}

/// Only at the end of a scan or the start of an export: elsewhere Godot may be importing.
pub fn reimport_outdated() {
    // The second round is for the graphs whose scenes the first has changed.
    for _ in 0..2 {
        let outdated = outdated();
        if outdated.is_empty() {
            break;
        }
        file_system().reimport_files(&outdated);
    }
    CHECK_DUE.store(false, Relaxed);
}

/// Some changes, such as a move in the FileSystem dock, end in no scan. This asks for one.
pub fn check_soon() {
    let check = |_: &[&Variant]| {
        if CHECK_DUE.swap(false, Relaxed) && !outdated().is_empty() {
            file_system().scan_sources();
        }
    };
    if !CHECK_DUE.swap(true, Relaxed) {
        Callable::from_fn("check_inputs", check).call_deferred(&[]);
    }
}
