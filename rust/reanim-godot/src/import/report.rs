//! Warnings in the editor's output.

use godot::prelude::*;
use reanim_bake::Warning;

use crate::paths;

const MOST_LINES: usize = 8;

pub fn warnings(warnings: &[(String, Warning)]) {
    let lines: Vec<_> =
        warnings.iter().map(|(file, warning)| format!("{file}: {warning}")).collect();
    if lines.len() <= MOST_LINES {
        return lines.iter().for_each(|line| godot_warn!("{line}"));
    }
    let mut summary = reanim_bake::summarise(warnings);
    let list = paths::on_disk(&paths::project_data("reanim-warnings.txt"));
    if std::fs::write(&list, lines.join("\n") + "\n").is_ok() {
        summary.push(format!("All {} are listed in {}", lines.len(), list.display()));
    }
    godot_warn!("{}", summary.join("\n"));
}

/// With --verbose. The benchmark reads these lines.
pub fn timing(what: &str, began: std::time::Instant) {
    let line = format!("reanim: {what} in {} usec", began.elapsed().as_micros());
    godot::global::print_verbose(&[line.to_variant()]);
}
