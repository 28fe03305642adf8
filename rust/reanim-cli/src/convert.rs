use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use reanim::{Flavour, PictureNumbers};
use reanim_bake::files;
use reanim_bake::inputs::animation_name;

use crate::{print, report};

pub fn run(
    from: &Path,
    to: &Path,
    flavour: Option<Flavour>,
    numbers: Option<&PictureNumbers>,
) -> Result<(), String> {
    let by_ending = || Flavour::of_name(to.to_str()?).filter(|_| !from.is_dir());
    let unknown = || format!("{}: give --flavour, as this name does not tell it", to.display());
    let flavour = flavour.or_else(by_ending).ok_or_else(unknown)?;
    if from.is_dir() {
        return folder(from, to, flavour, numbers);
    }
    let inside = renamed(from, flavour).filter(|_| to.is_dir()).map(|name| to.join(name));
    let warnings = files::convert(from, inside.as_deref().unwrap_or(to), flavour, numbers)?;
    warnings.iter().for_each(|warning| report("warning", warning));
    Ok(())
}

/// The file's name with the flavour's ending, if it is named like an animation.
fn renamed(file: &Path, flavour: Flavour) -> Option<String> {
    let name = file.file_name()?.to_str()?;
    let is_xnb = Flavour::of_name(name) == Some(Flavour::Xnb);
    let stem = animation_name(name).or_else(|| file.file_stem()?.to_str().filter(|_| is_xnb))?;
    Some(format!("{stem}.{}", flavour.ending()))
}

/// Each animation under `from` with where it goes, or why it cannot go.
fn jobs(from: &Path, to: &Path, flavour: Flavour) -> Vec<Result<(PathBuf, PathBuf), String>> {
    let (mut jobs, mut taken) = (Vec::new(), HashSet::new());
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(from).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().is_file() => found.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => jobs.push(Err(error.to_string())),
        }
    }
    let sources: HashSet<_> = found.iter().filter_map(|path| path.canonicalize().ok()).collect();
    for source in found {
        let Some(name) = renamed(&source, flavour) else { continue };
        let target = to.join(source.strip_prefix(from).unwrap_or(&source)).with_file_name(name);
        let there = target
            .canonicalize()
            .ok()
            .filter(|there| Some(there) != source.canonicalize().ok().as_ref());
        jobs.push(
            if there.is_some_and(|there| sources.contains(&there)) || !taken.insert(target.clone())
            {
                Err(format!(
                    "{}: {} is, or comes from, another input",
                    source.display(),
                    target.display()
                ))
            } else {
                Ok((source, target))
            },
        );
    }
    jobs
}

fn folder(
    from: &Path,
    to: &Path,
    flavour: Flavour,
    numbers: Option<&PictureNumbers>,
) -> Result<(), String> {
    let jobs = jobs(from, to, flavour);
    let (total, bar) = (jobs.len(), ProgressBar::new(jobs.len() as u64));
    let convert = |job: Result<(PathBuf, PathBuf), String>| {
        let outcome = job.and_then(|(from, to)| files::convert(&from, &to, flavour, numbers));
        bar.inc(1);
        outcome
    };
    let outcomes: Vec<_> = jobs.into_par_iter().with_max_len(1).map(convert).collect();
    bar.finish_and_clear();

    outcomes.iter().flatten().flatten().for_each(|warning| report("warning", warning));
    let mut errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    print(&format!("Converted {} of {total} file(s)", total - errors.len()));
    let last = errors
        .pop()
        .or_else(|| (total == 0).then(|| format!("{}: it holds no animations", from.display())));
    errors.iter().for_each(|error| report("error", error));
    last.map_or(Ok(()), Err)
}
