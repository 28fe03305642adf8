//! One import, from the source to the files in `.godot/imported`. Running it needs no engine.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use game_folder::{FileError, Index, Inputs, Record, disk};

use super::{BuildError, Importer, Job, Output, Warning};
use crate::paths;

/// The ending of the file, beside each result, that holds its [`Record`].
const RECORD: &str = "inputs.json";
/// The ending of the copy of the source as it last built without error. A result that has none
/// beside it is a stand-in.
const LAST_GOOD: &str = "last-good";
/// Changes with the library's sources, so that an upgrade reimports.
const BUILD: &str = env!("REANIM_SOURCES_DIGEST");

pub(super) struct Task {
    /// A `res://` path.
    pub source: String,
    job: Box<dyn Job>,
    save_extension: &'static str,
    /// The path of the imported files, up to their ending.
    imported: PathBuf,
    thumbnail: Option<PathBuf>,
}

#[derive(Default)]
pub(super) struct Report {
    pub error: Option<String>,
    pub warnings: Vec<Warning>,
    /// If the result could not be written. No record is left, so the next scan tries again.
    pub write_error: Option<FileError>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}: internal error in the importer; please report this bug, and attach the file")]
struct Panicked(String);

impl Task {
    pub fn new(importer: &Importer, source: &str, job: Box<dyn Job>) -> Self {
        Self {
            source: source.to_owned(),
            job,
            save_extension: importer.save_extension,
            imported: paths::on_disk(&paths::imported(source, "")),
            thumbnail: paths::thumbnail(source),
        }
    }

    pub fn describe_settings(&self) -> String {
        format!("{:?}", self.job)
    }

    fn imported(&self, ending: &str) -> PathBuf {
        let mut path = self.imported.clone();
        path.as_mut_os_string().push(ending);
        path
    }

    /// Unless the disk refuses it, there is a result afterwards. In order of preference it is made
    /// of the source, or of the source as it last was good, or it is the good one that was there,
    /// or a stand-in.
    pub fn run(&self, index: &Index) -> Report {
        let inputs = Inputs::new(index, paths::in_project(&self.source), &self.job.search());
        let bytes = inputs.read(inputs.source);
        let fresh = match &bytes {
            Ok(bytes) => self.guarded(|| self.job.build(bytes, &inputs, "")),
            Err(error) => Err(error.clone().into()),
        };
        let bytes = bytes.unwrap_or_default();
        let good_bytes = fresh.is_ok().then_some(&bytes[..]);
        let (mut output, error) = match fresh {
            Ok(mut output) => {
                let error = output.error.take();
                (Some(output), error)
            }
            Err(error) => self.fall_back(&bytes, &inputs, error.to_string()),
        };
        let warnings = output.as_mut().map(|output| std::mem::take(&mut output.warnings));
        let mut record = inputs.into_record();
        record.importer_build = BUILD.into();
        let write_error = self.store(output, good_bytes, &record).err();
        Report { error, warnings: warnings.unwrap_or_default(), write_error }
    }

    fn guarded(
        &self,
        build: impl FnOnce() -> Result<Output, BuildError>,
    ) -> Result<Output, BuildError> {
        let outcome = catch_unwind(AssertUnwindSafe(build));
        outcome.unwrap_or_else(|_| Err(Panicked(self.source.clone()).into()))
    }

    /// Gives what to write, if anything, and the error to log.
    fn fall_back(
        &self,
        bytes: &[u8],
        inputs: &Inputs,
        error: String,
    ) -> (Option<Output>, Option<String>) {
        let kept_error = format!("{error}. The last good import is kept");
        let last_good = fs::read(self.imported(LAST_GOOD)).ok();
        let has_good_result = last_good.is_some() && self.imported(self.save_extension).exists();
        let rebuilt = last_good
            .and_then(|bytes| self.guarded(|| self.job.build(&bytes, inputs, &kept_error)).ok());
        if rebuilt.is_some() || has_good_result {
            return (rebuilt, Some(kept_error));
        }
        let _ = fs::remove_file(self.imported(LAST_GOOD));
        (self.guarded(|| Ok(self.job.stand_in(bytes, inputs, &error))).ok(), Some(error))
    }

    fn store(
        &self,
        output: Option<Output>,
        good_bytes: Option<&[u8]>,
        record: &Record,
    ) -> Result<(), FileError> {
        let write = |ending: &str, bytes: &[u8]| {
            let path = self.imported(ending);
            disk::write(&path, bytes).map_err(FileError::on_disk(&path))
        };
        // The old record must not vouch for an import that stopped half way.
        let _ = fs::remove_file(self.imported(RECORD));
        if let Some(Output { document, side_files, thumbnail, .. }) = output {
            write(self.save_extension, &document.into_bytes())?;
            side_files.iter().try_for_each(|(ending, bytes)| write(ending, bytes))?;
            if let Some((png, path)) = thumbnail.zip(self.thumbnail.as_ref()) {
                // A cache that cannot be written costs only the thumbnail.
                let _ = disk::write(path, &png);
            }
        }
        good_bytes.into_iter().try_for_each(|bytes| write(LAST_GOOD, bytes))?;
        write(RECORD, &record.to_json())
    }
}

/// Whether importing `source` again would give what is there.
pub(super) fn is_current(importer: &Importer, index: &Index, source: &str) -> bool {
    let imported = |ending| paths::on_disk(&paths::imported(source, ending));
    let record = fs::read(imported(RECORD)).ok().and_then(|json| Record::from_json(&json));
    record.is_some_and(|record| {
        record.importer_build == BUILD
            && imported(importer.save_extension).exists()
            && record.is_current(index, paths::in_project(source))
    })
}

/// Lets a source that has moved keep its last good bytes.
pub fn follow_move(from: &str, to: &str) {
    let [from, to] = [from, to].map(|source| paths::on_disk(&paths::imported(source, LAST_GOOD)));
    // Most files have none.
    let _ = fs::rename(from, to);
}
