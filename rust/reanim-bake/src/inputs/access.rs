use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::Mutex;

use reanim::{PictureNumbers, Reanim};
use xxhash_rust::xxh3::xxh3_64;

use super::lookup::{Lookup, PictureFiles};
use super::project::Project;
use super::record::{Question, Record, Stamp, digest, read_limited, size_and_time};

/// One import's only way to the project's files, so that the [`Record`] misses nothing.
pub struct Inputs<'a> {
    /// The file being imported.
    pub source: &'a str,
    project: &'a Project,
    lookup: Lookup<'a>,
    numbers: Option<PictureNumbers>,
    record: Mutex<Record>,
}

impl<'a> Inputs<'a> {
    pub fn new(
        project: &'a Project,
        source: &'a str,
        extra_folders: &[String],
        addon: u64,
    ) -> Self {
        let record = Record { addon, extra_folders: extra_folders.to_vec(), ..Record::default() };
        Self {
            source,
            project,
            numbers: None,
            lookup: Lookup::new(project, source, extra_folders),
            record: record.into(),
        }
    }

    pub fn into_record(self) -> Record {
        self.record.into_inner().unwrap_or_default()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let on_disk = self.project.on_disk(path);
        // Taken first, so that a write during the read shows as a change.
        let size_and_time = size_and_time(&on_disk);
        let bytes = read_limited(&on_disk);
        let stamp = (size_and_time.zip(bytes.as_ref().ok()))
            .map(|(size_and_time, bytes)| Stamp { size_and_time, content: xxh3_64(bytes) });
        if let Ok(mut record) = self.record.lock() {
            record.files.insert(path.to_owned(), stamp);
        }
        bytes
    }

    /// For [`Self::parse`]. An empty path is no table.
    pub fn load_numbers(&mut self, path: &str) -> Result<(), String> {
        let inside = path
            .strip_prefix("res://")
            .filter(|rest| !rest.starts_with('/') && !rest.contains(".."));
        if !path.is_empty() {
            let bytes = self.read(inside.ok_or("it must be a res:// path")?)?;
            self.numbers = Some(PictureNumbers::read(&bytes).map_err(|error| error.to_string())?);
        }
        Ok(())
    }

    /// Also gives what was passed over.
    pub fn parse(&self, bytes: &[u8]) -> Result<(Reanim, Vec<reanim::Error>), String> {
        let document = reanim::read(bytes, self.numbers.as_ref());
        let checked = document.and_then(|read| Ok((Reanim::check(&read.reanim)?, read.notes)));
        checked.map_err(|error| error.to_string())
    }

    fn note<Answer: Debug>(&self, question: Question, answer: Answer) -> Answer {
        if let Ok(mut record) = self.record.lock() {
            record.questions.insert((question, digest(&answer)));
        }
        answer
    }

    pub fn manifest_error(&self) -> Option<(String, String)> {
        self.note(Question::ManifestError, self.lookup.manifest_error())
    }

    pub fn picture(&self, id: &str) -> Option<PictureFiles> {
        self.note(Question::Picture(id.to_owned()), self.lookup.picture(id))
    }

    pub fn listed_pictures(&self, pattern: &str) -> BTreeSet<String> {
        self.note(
            Question::ListedPictures(pattern.to_owned()),
            self.lookup.listed_pictures(pattern),
        )
    }

    pub fn related_pictures(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        self.note(
            Question::RelatedPictures(name.into(), used.clone()),
            self.lookup.related_pictures(name, used),
        )
    }

    pub fn animation(&self, from: &str, name: &str) -> Option<String> {
        self.note(Question::Animation(from.into(), name.into()), self.lookup.animation(from, name))
    }

    pub fn font(&self, id: &str) -> Option<String> {
        self.note(Question::Font(id.into()), self.lookup.font(id))
    }

    pub fn picture_beside(&self, file: &str, name: &str) -> Option<PictureFiles> {
        self.note(
            Question::PictureBeside(file.into(), name.into()),
            self.lookup.picture_beside(file, name),
        )
    }

    pub fn describe_search(&self, id: &str) -> String {
        self.lookup.describe_search(id)
    }
}
