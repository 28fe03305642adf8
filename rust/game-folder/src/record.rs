//! Godot lets an importer declare no inputs, so each import notes every question that it asked
//! of the project and every file that it read. It is out of date when any of them has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::lookup::{Lookup, Search};
use crate::{Index, disk};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Record {
    /// Identifies the build of the importer.
    pub importer_build: String,
    search_folders: Vec<String>,
    encoding: String,
    /// Each with a digest of its answer.
    pub(crate) questions: BTreeSet<(Question, u64)>,
    /// `None` for a file that could not be read.
    pub(crate) files: BTreeMap<String, Option<Stamp>>,
}

/// A call of the [`crate::Inputs`] method of that name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Question {
    MissingFolders,
    ManifestFault { pictures: BTreeSet<String>, fonts: BTreeSet<String> },
    Picture { id: String },
    PictureAt { folder: String, name: String },
    PictureForFile { path: String },
    PicturesMatching { pattern: String },
    SparePictures { name: String, used: BTreeSet<String> },
    Animation { from: String, name: String },
    Font { id: String },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub size_and_time: (u64, i128),
    pub content: u64,
}

impl Question {
    fn ask_again(&self, lookup: &Lookup) -> u64 {
        match self {
            Self::MissingFolders => digest(&lookup.missing_folders),
            Self::ManifestFault { pictures, fonts } => {
                digest(&lookup.manifest_fault(pictures, fonts))
            }
            Self::Picture { id } => digest(&lookup.picture(id)),
            Self::PictureAt { folder, name } => digest(&lookup.picture_at(folder, name)),
            Self::PictureForFile { path } => digest(&lookup.picture_for_file(path)),
            Self::PicturesMatching { pattern } => digest(&lookup.pictures_matching(pattern)),
            Self::SparePictures { name, used } => digest(&lookup.spare_pictures(name, used)),
            Self::Animation { from, name } => digest(&lookup.animation(from, name)),
            Self::Font { id } => digest(&lookup.font(id)),
        }
    }
}

pub(crate) fn digest(answer: &impl Debug) -> u64 {
    xxh3_64(format!("{answer:?}").as_bytes())
}

/// The time is in nanoseconds from 1970, and signed: serde refuses an earlier `SystemTime`.
pub(crate) fn size_and_time(path: &Path) -> Option<(u64, i128)> {
    let metadata = fs::metadata(path).ok()?;
    let time = match metadata.modified().ok()?.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    Some((metadata.len(), time))
}

impl Record {
    pub(crate) fn new(search: &Search) -> Self {
        let (search_folders, encoding) = (search.folders.clone(), search.encoding.label().into());
        Self { search_folders, encoding, ..Self::default() }
    }

    /// Whether importing `source` again would read the same.
    pub fn is_current(&self, index: &Index, source: &str) -> bool {
        let encoding = self.encoding.parse().unwrap_or_default();
        let search = Search { folders: self.search_folders.clone(), encoding };
        let lookup = Lookup::new(index, source, &search);
        let is_unchanged = |(path, stamp): (&String, &Option<Stamp>)| {
            let path = index.on_disk(path);
            let content = || disk::read(&path).ok().map(|bytes| xxh3_64(&bytes));
            stamp.as_ref().is_some_and(|stamp| Some(stamp.size_and_time) == size_and_time(&path))
                || content() == stamp.as_ref().map(|stamp| stamp.content)
        };
        self.questions.iter().all(|(question, was)| question.ask_again(&lookup) == *was)
            && self.files.iter().all(is_unchanged)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn from_json(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
    }
}
