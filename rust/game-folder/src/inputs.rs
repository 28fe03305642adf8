use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::{Mutex, MutexGuard, PoisonError};

use popcap::Encoding;
use xxhash_rust::xxh3::xxh3_64;

use crate::lookup::{Lookup, PictureFiles, Search};
use crate::record::{Question, Record, Stamp, digest, size_and_time};
use crate::{Fault, FileError, Index, disk, paths};

/// One import's only way to the project's files, so that its [`Record`] misses nothing.
pub struct Inputs<'a> {
    /// The file being imported.
    pub source: &'a str,
    pub encoding: Encoding,
    lookup: Lookup<'a>,
    record: Mutex<Record>,
}

impl<'a> Inputs<'a> {
    pub fn new(index: &'a Index, source: &'a str, search: &Search) -> Self {
        let (lookup, record) = (Lookup::new(index, source, search), Record::new(search).into());
        Self { source, encoding: search.encoding, lookup, record }
    }

    pub fn into_record(self) -> Record {
        self.record.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let on_disk = self.lookup.index.on_disk(path);
        // Taken first, so that a write during the read shows as a change.
        let size_and_time = size_and_time(&on_disk);
        let bytes = disk::read(&on_disk);
        let stamp = (size_and_time.zip(bytes.as_ref().ok()))
            .map(|(size_and_time, bytes)| Stamp { size_and_time, content: xxh3_64(bytes) });
        self.record().files.insert(path.to_owned(), stamp);
        bytes.map_err(FileError::in_project(path))
    }

    /// `None` if there is no such file. That too is recorded.
    pub fn read_if_present(&self, path: &str) -> Result<Option<Vec<u8>>, FileError> {
        match self.read(path) {
            Err(_) if !self.lookup.index.on_disk(path).exists() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Where a path that the user wrote leads: a `res://` path, or relative to the source.
    pub fn resolve(&self, written: &str) -> Result<String, FileError> {
        let outside = || FileError { path: written.to_owned(), fault: Fault::OutsideProject };
        paths::resolve(&self.lookup.folder, written).ok_or_else(outside)
    }

    fn note<Answer: Debug>(&self, question: Question, answer: Answer) -> Answer {
        self.record().questions.insert((question, digest(&answer)));
        answer
    }

    /// Those of [`Search::folders`] that are not there.
    pub fn missing_folders(&self) -> Vec<String> {
        self.note(Question::MissingFolders, self.lookup.missing_folders.clone())
    }

    /// Why `resources.xml` is not used, or an entry of it that may be for one of these ids.
    pub fn manifest_fault(
        &self,
        pictures: BTreeSet<String>,
        fonts: BTreeSet<String>,
    ) -> Option<FileError> {
        let fault = self.lookup.manifest_fault(&pictures, &fonts);
        self.note(Question::ManifestFault { pictures, fonts }, fault)
    }

    pub fn picture(&self, id: &str) -> Option<PictureFiles> {
        self.note(Question::Picture { id: id.into() }, self.lookup.picture(id))
    }

    pub fn picture_at(&self, folder: &str, name: &str) -> Option<PictureFiles> {
        let question = Question::PictureAt { folder: folder.into(), name: name.into() };
        self.note(question, self.lookup.picture_at(folder, name))
    }

    /// What the game shows for the file at `path`.
    pub fn picture_for_file(&self, path: &str) -> Option<PictureFiles> {
        self.note(
            Question::PictureForFile { path: path.into() },
            self.lookup.picture_for_file(path),
        )
    }

    /// The ids of `resources.xml` that match or, if none does, those of files.
    pub fn pictures_matching(&self, pattern: &str) -> BTreeSet<String> {
        let question = Question::PicturesMatching { pattern: pattern.into() };
        self.note(question, self.lookup.pictures_matching(pattern))
    }

    /// The ids that belong to the character `name`, besides those that it has `used`.
    pub fn spare_pictures(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        let question = Question::SparePictures { name: name.into(), used: used.clone() };
        self.note(question, self.lookup.spare_pictures(name, used))
    }

    /// The animation that an attacher in the file `from` means.
    pub fn animation(&self, from: &str, name: &str) -> Option<String> {
        let question = Question::Animation { from: from.into(), name: name.into() };
        self.note(question, self.lookup.animation(from, name))
    }

    /// The path of a font's script.
    pub fn font(&self, id: &str) -> Option<String> {
        self.note(Question::Font { id: id.into() }, self.lookup.font(id))
    }

    /// The game folder that the source lies in.
    pub fn game_folder(&self) -> Option<&str> {
        self.lookup.game.as_deref()
    }

    /// Where [`Self::picture`] looks, for a warning.
    pub fn describe_search(&self, id: &str) -> String {
        self.lookup.describe_search(id)
    }
}
