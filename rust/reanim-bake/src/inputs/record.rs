//! Godot lets an importer declare no inputs, so each import notes every question that it asked
//! of the project and every file that it read. It is out of date when any of them has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use reanim::limits;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::lookup::Lookup;
use super::project::Project;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Record {
    /// Identifies the build of the addon that made the scene.
    pub(super) addon: u64,
    pub(super) extra_folders: Vec<String>,
    /// Each with a digest of its answer.
    pub(super) questions: BTreeSet<(Question, u64)>,
    /// `None` for a file that could not be read.
    pub(super) files: BTreeMap<String, Option<Stamp>>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Question {
    ManifestError,
    Picture(String),
    ListedPictures(String),
    RelatedPictures(String, BTreeSet<String>),
    Animation(String, String),
    Font(String),
    PictureBeside(String, String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub(super) size_and_time: (u64, SystemTime),
    pub(super) content: u64,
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

pub(super) fn digest(answer: &impl Debug) -> u64 {
    xxh3_64(format!("{answer:?}").as_bytes())
}

pub(super) fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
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
