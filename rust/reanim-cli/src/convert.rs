use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use game_folder::convert::Conversion;
use indicatif::ProgressBar;
use rayon::prelude::*;
use reanim::{Flavour, file_name};

use crate::error::{Error, fail_with};
use crate::output::{print, report};

pub fn run(from: &Path, to: &Path, conversion: &Conversion) -> Result<(), Error> {
    if from.is_dir() {
        return folder(from, to, conversion);
    }
    let name = renamed(from, conversion.flavour).filter(|_| to.is_dir()).transpose()?;
    let warnings = conversion.run(from, &name.map_or(to.to_owned(), |name| to.join(name)))?;
    warnings.iter().for_each(|warning| report("warning", warning));
    Ok(())
}

/// The file's name with the flavour's ending, if it is named like an animation.
fn renamed(file: &Path, flavour: Flavour) -> Option<Result<String, Error>> {
    let (name, exact) = (file.file_name()?.to_string_lossy(), file.file_name()?.to_str());
    let is_xnb = Flavour::of_name(&name) == Some(Flavour::Xnb);
    (is_xnb || file_name::animation_name(&name).is_some()).then(|| {
        let name = exact.ok_or_else(|| Error::NameNotUnicode(file.to_owned()))?;
        Ok(format!("{}.{}", file_name::stem(name), flavour.ending()))
    })
}

/// Each animation under `from` with where it goes, or why it cannot go.
fn jobs(from: &Path, to: &Path, flavour: Flavour) -> Vec<Result<(PathBuf, PathBuf), Error>> {
    let (mut jobs, mut found, mut taken) = (Vec::new(), Vec::new(), HashMap::new());
    for entry in walkdir::WalkDir::new(from).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().is_file() => found.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => jobs.push(Err(error.into())),
        }
    }
    let sources: HashSet<_> = found.iter().filter_map(|path| path.canonicalize().ok()).collect();
    for source in found {
        let Some(name) = renamed(&source, flavour) else { continue };
        jobs.push(name.and_then(|name| {
            let target = to.join(source.strip_prefix(from).unwrap_or(&source)).with_file_name(name);
            let there = target.canonicalize().ok();
            let is_another_input = there != source.canonicalize().ok()
                && there.is_some_and(|there| sources.contains(&there));
            if is_another_input {
                return Err(Error::ReplacesInput { from: source, other: target });
            }
            let first = taken.entry(target.clone()).or_insert_with(|| source.clone());
            if *first != source {
                return Err(Error::SharesOutput { from: source, to: target, other: first.clone() });
            }
            Ok((source, target))
        }));
    }
    jobs
}

fn folder(from: &Path, to: &Path, conversion: &Conversion) -> Result<(), Error> {
    let jobs = jobs(from, to, conversion.flavour);
    let (total, bar) = (jobs.len(), ProgressBar::new(jobs.len() as u64));
    let convert = |job: Result<(PathBuf, PathBuf), Error>| {
        let outcome = job.and_then(|(from, to)| Ok(conversion.run(&from, &to)?));
        bar.inc(1);
        outcome
    };
    let outcomes: Vec<_> = jobs.into_par_iter().with_max_len(1).map(convert).collect();
    bar.finish_and_clear();

    outcomes.iter().flatten().flatten().for_each(|warning| report("warning", warning));
    let mut errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    print(&format!("Converted {} of {total} file(s)", total - errors.len()));
    errors.extend((total == 0).then(|| Error::NoAnimations(from.to_owned())));
    fail_with(errors)
}
