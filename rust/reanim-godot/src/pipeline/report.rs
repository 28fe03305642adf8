//! Errors and warnings in the editor's output.

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;

use super::Warning;
use super::task::Report;
use crate::paths;

/// More warnings than this become a summary.
const MOST_WARNINGS: usize = 8;

#[derive(Default)]
pub(super) struct Log {
    /// Each once, as a broken preset file is the error of every animation.
    errors: BTreeSet<String>,
    /// Each with its source.
    warnings: Vec<(String, Warning)>,
}

impl Log {
    pub fn add(&mut self, source: &str, report: Report) {
        self.errors.extend(report.error);
        self.errors.extend(
            report.write_error.map(|error| {
                format!("{source}: cannot write {error}. The next scan will try again")
            }),
        );
        self.warnings.extend(report.warnings.into_iter().map(|warning| (source.into(), warning)));
    }

    pub fn print(&self) {
        self.errors.iter().flat_map(|error| error.lines()).for_each(|line| godot_error!("{line}"));
        let lines: Vec<_> = self.warnings.iter().map(|(_, warning)| &*warning.text).collect();
        if lines.len() <= MOST_WARNINGS {
            return lines.iter().for_each(|line| godot_warn!("{line}"));
        }
        let mut summary = self.summary();
        let list = paths::on_disk(&paths::project_data("reanim-warnings.txt"));
        if std::fs::write(&list, lines.join("\n") + "\n").is_ok() {
            summary.push(format!("All {} are listed in {}", lines.len(), list.display()));
        }
        godot_warn!("{}", summary.join("\n"));
    }

    /// A line for each kind of warning, with its count and an example.
    fn summary(&self) -> Vec<String> {
        let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in &self.warnings {
            kinds.entry(entry.1.kind).or_default().push(entry);
        }
        let line = |(kind, entries): (&str, Vec<&(String, Warning)>)| {
            let files = entries.iter().map(|(source, _)| source).collect::<BTreeSet<_>>().len();
            format!("{} {kind} in {files} file(s), such as {}", entries.len(), entries[0].1.text)
        };
        kinds.into_iter().map(line).collect()
    }
}

/// With --verbose. The benchmark reads these lines.
pub fn timing(what: &str, began: std::time::Instant) {
    let line = format!("reanim: {what} in {} usec", began.elapsed().as_micros());
    godot::global::print_verbose(&[line.to_variant()]);
}
