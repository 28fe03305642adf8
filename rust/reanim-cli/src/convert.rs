//! `reanim convert`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use game_folder::convert::Conversion;
use game_folder::{Asset, Fault, FileError, disk};
use indicatif::ProgressBar;
use particles::file_name::effect_name;
use rayon::prelude::*;
use reanim::{Flavour, file_name};

use crate::error::{Error, fail_with};
use crate::output::{print, report};

pub fn run(from: &Path, to: &Path, conversion: &Conversion) -> Result<(), Error> {
    if from.is_dir() {
        return folder(from, to, conversion);
    }
    let name = renamed(from, conversion).filter(|_| to.is_dir()).transpose()?;
    let warnings = conversion.run(from, &name.map_or(to.to_owned(), |name| to.join(name)))?;
    warnings.iter().for_each(|warning| report("warning", warning));
    Ok(())
}

/// The file's name with the flavour's ending, if it is named like an animation, or like an effect
/// and the flavour has effects.
fn renamed(file: &Path, conversion: &Conversion) -> Option<Result<String, Error>> {
    let (name, exact) = (file.file_name()?.to_string_lossy(), file.file_name()?.to_str());
    let flavour = conversion.flavour;
    let is_xnb = Flavour::of_name(&name) == Some(Flavour::Xnb);
    let (stem, ending) = if is_xnb || file_name::animation_name(&name).is_some() {
        (file_name::stem(&name), flavour.ending())
    } else if is_effect(file, &name) && matches!(flavour, Flavour::Pc | Flavour::Text) {
        // Its content decides the ending. Converting it reports one that cannot be read.
        let asset = Asset::read(file, conversion.options);
        (effect_name(&name), asset.map_or("xml", |asset| asset.ending(flavour == Flavour::Text)))
    } else {
        return None;
    };
    let not_unicode = || FileError::on_disk(file)(Fault::NameNotUnicode).into();
    Some(exact.map(|_| format!("{stem}.{ending}")).ok_or_else(not_unicode))
}

/// The game keeps its text as `particles/NAME.xml`.
fn is_effect(file: &Path, name: &str) -> bool {
    let file = disk::absolute(file);
    let folder = file.parent().and_then(Path::file_name);
    let is_in_particles = folder.is_some_and(|folder| folder.eq_ignore_ascii_case("particles"));
    particles::file_name::is_effect(name)
        || (is_in_particles && file_name::has_ending(name, &["xml"]))
}

/// Each animation and effect under `from` with where it goes, or why it cannot go.
fn jobs(from: &Path, to: &Path, conversion: &Conversion) -> Vec<Result<(PathBuf, PathBuf), Error>> {
    let (mut jobs, mut found, mut taken) = (Vec::new(), Vec::new(), HashMap::new());
    for entry in disk::walk(from).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().is_file() => found.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => jobs.push(Err(disk::walk_error(from, error).into())),
        }
    }
    let sources: HashSet<_> = found.iter().filter_map(|path| path.canonicalize().ok()).collect();
    for source in found {
        let Some(name) = renamed(&source, conversion) else { continue };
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
    let jobs = jobs(from, to, conversion);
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
