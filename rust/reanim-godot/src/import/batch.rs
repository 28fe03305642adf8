//! Godot imports one file at a time, on one thread. When it asks for a file, this prepares a
//! group of those that it will ask for next, on every core.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

use std::time::Instant;

use anyhow::{Context as _, Result, anyhow};
use godot::prelude::*;
use reanim_bake::inputs::animation_name;
use reanim_bake::{Context, Imported, Settings, Warning};

use super::context::LAST_GOOD;
use super::{context, options, report};
use crate::{build, paths};

/// Enough files to keep the cores busy, and few enough to bound the memory.
const GROUP: usize = 32;

#[derive(Default)]
struct Batch {
    /// When it began. `None` for a file imported outside any batch, as when an autoload needs it at start.
    announced: Option<Instant>,
    context: Option<Context>,
    waiting: BTreeSet<String>,
    prepared: HashMap<String, Prepared>,
    warnings: Vec<(String, Warning)>,
}

struct Prepared {
    settings: Settings,
    /// Its scene has been taken, and made into `scn`.
    imported: Imported,
    scn: Vec<u8>,
}

fn batch() -> MutexGuard<'static, Option<Batch>> {
    static BATCH: Mutex<Option<Batch>> = Mutex::new(None);
    BATCH.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin_batch(files: &PackedStringArray) {
    let files = files.as_slice().iter().map(GString::to_string);
    let waiting = files.filter(|file| animation_name(file).is_some()).collect();
    *batch() = Some(Batch { announced: Some(Instant::now()), waiting, ..Batch::default() });
}

pub fn end_batch() {
    let ended = batch().take().unwrap_or_default();
    report::warnings(&ended.warnings);
    ended.announced.into_iter().for_each(|began| report::timing("imported a batch", began));
}

pub fn import(source: &str, settings: Settings) -> Result<()> {
    // Taken out, so that no lock is held while Godot runs.
    let mut current = batch().take().unwrap_or_default();
    let outcome = current.import(source, settings);
    if current.announced.is_some() {
        *batch() = Some(current);
    } else {
        report::warnings(&current.warnings);
    }
    outcome
}

impl Batch {
    fn import(&mut self, source: &str, settings: Settings) -> Result<()> {
        self.waiting.remove(source);
        let prepared = match self.prepared.remove(source) {
            Some(prepared) if prepared.settings == settings => prepared,
            _ => self.prepare_with_others(source, settings)?,
        };
        store(source, &prepared)?;
        if let Some(error) = &prepared.imported.error {
            godot_error!("{source}: {error}");
        }
        let warnings = prepared.imported.warnings.into_iter();
        self.warnings.extend(warnings.map(|warning| (source.to_owned(), warning)));
        Ok(())
    }

    fn prepare_with_others(&mut self, source: &str, settings: Settings) -> Result<Prepared> {
        let context = self.context.take().map_or_else(context::scan, Ok)?;
        let others = std::iter::from_fn(|| self.waiting.pop_first()).take(GROUP - 1);
        let mut jobs: Vec<_> = others.map(|other| (options::expected(&other), other)).collect();
        jobs.push((settings, source.to_owned()));

        let mut outcomes = prepare(&context, jobs);
        self.context = Some(context);
        let wanted = outcomes.remove(source).context("the import was lost")?;
        // Another file's failure is met again, and reported, when its turn comes.
        self.prepared
            .extend(outcomes.into_iter().filter_map(|(file, made)| Some((file, made.ok()?))));
        wanted
    }
}

/// Workers bake and compress. Between the two, this thread makes the Godot resources.
fn prepare(context: &Context, jobs: Vec<(Settings, String)>) -> HashMap<String, Result<Prepared>> {
    let (baked, to_build) = mpsc::channel();
    let (finished, outcomes) = mpsc::channel();
    rayon::in_place_scope(|workers| {
        let mut jobs = jobs.into_iter();
        let mut start_next = || {
            let (settings, source) = jobs.next()?;
            let (baked, last_good) =
                (baked.clone(), paths::on_disk(&paths::imported(&source, LAST_GOOD)));
            workers.spawn(move |_| {
                let (path, last_good) = (paths::in_project(&source), || fs::read(last_good).ok());
                let bake =
                    AssertUnwindSafe(|| reanim_bake::import(context, path, &settings, last_good));
                let imported = catch_unwind(bake).map_err(|_| anyhow!("a fault in the importer"));
                let _ = baked.send((source, settings, imported));
            });
            Some(())
        };
        let ahead = 2 * rayon::current_num_threads();
        let mut under_way = std::iter::from_fn(&mut start_next).take(ahead).count();
        while under_way > 0 {
            let Ok((source, settings, imported)) = to_build.recv() else { break };
            under_way -= usize::from(start_next().is_none());
            let saved = imported.and_then(|imported| {
                let packed =
                    build::packed_scene(&imported.scene, &settings, imported.error.as_deref())?;
                Ok((build::scn::serialise(&packed, &source)?, imported))
            });
            let finished = finished.clone();
            workers.spawn(move |_| {
                let prepared = saved.and_then(|(saved, mut imported)| {
                    let scn = build::scn::complete(&saved, &std::mem::take(&mut imported.scene))?;
                    Ok(Prepared { settings, imported, scn })
                });
                let _ = finished.send((source, prepared));
            });
        }
    });
    outcomes.try_iter().collect()
}

fn store(source: &str, Prepared { imported, scn, .. }: &Prepared) -> Result<()> {
    let write = |ending, bytes| context::write_imported(source, ending, bytes);
    write("scn", scn)?;
    if let Some(bytes) = &imported.good_bytes {
        write(LAST_GOOD, bytes)?;
    }
    if let (Some(png), Some(path)) = (&imported.thumbnail, paths::thumbnail(source)) {
        // A cache that cannot be written costs only the thumbnail.
        let _ = fs::write(path, png);
    }
    write(context::RECORD, &imported.record.to_json())
}
