//! Godot lets an importer declare no inputs, so each import notes every question that it asked
//! of the project and every file that it read. It is out of date when any of them has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::SystemTime;

use reanim::{PictureNumbers, Reanim, limits};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::lookup::{Lookup, PictureFiles};
use super::project::Project;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Record {
    /// Identifies the build of the addon that made the scene.
    addon: u64,
    extra_folders: Vec<String>,
    /// Each with a digest of its answer.
    questions: BTreeSet<(Question, u64)>,
    /// `None` for a file that could not be read.
    files: BTreeMap<String, Option<Stamp>>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Question {
    ManifestError,
    Picture(String),
    ListedPictures(String),
    RelatedPictures(String, BTreeSet<String>),
    Animation(String, String),
    Font(String),
    PictureBeside(String, String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Stamp {
    size_and_time: (u64, SystemTime),
    content: u64,
}

impl Question {
    fn ask_again(&self, lookup: &Lookup) -> u64 {
        match self {
            Self::ManifestError => digest(&lookup.manifest_error()),
            Self::Picture(id) => digest(&lookup.picture(id)),
            Self::ListedPictures(pattern) => digest(&lookup.listed_pictures(pattern)),
            Self::RelatedPictures(name, used) => digest(&lookup.related_pictures(name, used)),
            Self::Animation(from, name) => digest(&lookup.animation(from, name)),
            Self::Font(id) => digest(&lookup.font(id)),
            Self::PictureBeside(file, name) => digest(&lookup.picture_beside(file, name)),
        }
    }
}

fn digest(answer: &impl Debug) -> u64 {
    xxh3_64(format!("{answer:?}").as_bytes())
}

fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

pub fn read_limited(path: &Path) -> Result<Vec<u8>, String> {
    let size = fs::metadata(path).map_err(|error| error.to_string())?.len();
    limits::at_most(limits::BYTES, size as usize, "bytes").map_err(|error| error.to_string())?;
    fs::read(path).map_err(|error| error.to_string())
}

impl Record {
    /// Whether importing `source` again would give the same scene.
    pub fn is_current(&self, project: &Project, source: &str, addon: u64) -> bool {
        let lookup = Lookup::new(project, source, &self.extra_folders);
        let unchanged = |(path, stamp): (&String, &Option<Stamp>)| {
            let path = project.on_disk(path);
            let content = || read_limited(&path).ok().map(|bytes| xxh3_64(&bytes));
            stamp.as_ref().is_some_and(|stamp| Some(stamp.size_and_time) == size_and_time(&path))
                || content() == stamp.as_ref().map(|stamp| stamp.content)
        };
        self.addon == addon
            && self.questions.iter().all(|(question, was)| question.ask_again(&lookup) == *was)
            && self.files.iter().all(unchanged)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn from_json(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
    }
}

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
