//! The files that attachers play, and the files that those play.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use game_folder::{FileError, Inputs};
use popcap::limits;
use reanim::Reanim;
use reanim::attacher::Attacher;

use super::source::{self, Source};
use crate::AttacherError;

pub(super) struct AttachedFiles<'a> {
    /// The file being imported. Attached files are read with its settings.
    parent: &'a Source<'a>,
    inputs: &'a Inputs<'a>,
    files: HashMap<String, Result<Rc<Reanim>, FileError>>,
    /// For each file, the greatest depth of nesting at which it has passed [`Self::check`].
    cleared: HashMap<String, usize>,
}

impl<'a> AttachedFiles<'a> {
    pub fn new(parent: &'a Source, inputs: &'a Inputs) -> Self {
        Self { parent, inputs, files: HashMap::new(), cleared: HashMap::new() }
    }

    pub fn read(&mut self, file: &str) -> Result<Rc<Reanim>, FileError> {
        let (options, scale) = (&self.parent.options, self.parent.settings.position_scale);
        let read = || Ok(Rc::new(source::parse(file, &self.inputs.read(file)?, options, scale)?.0));
        self.files.entry(file.to_owned()).or_insert_with(read).clone()
    }

    /// Fails if playing `file` would lead back to the file being imported, or nest too deep.
    pub fn check(&mut self, file: &str) -> Result<(), AttacherError> {
        self.descend(&mut vec![self.inputs.source.to_owned()], file)
    }

    fn descend(&mut self, chain: &mut Vec<String>, file: &str) -> Result<(), AttacherError> {
        if file == chain[0] {
            return Err(AttacherError::Cycle(file.to_owned(), chain.clone()));
        }
        if chain.len() > limits::NESTING {
            let (source_file, file) = (chain[0].clone(), file.to_owned());
            return Err(AttacherError::TooDeep { source_file, file, limit: limits::NESTING });
        }
        // A cycle among other files is broken, and reported, by their own imports.
        if chain.iter().any(|above| above == file) || self.cleared.get(file) >= Some(&chain.len()) {
            return Ok(());
        }
        let Ok(reanim) = self.read(file) else { return Ok(()) };
        let frames = reanim.layers.iter().filter(|l| l.is_attacher()).flat_map(|l| &l.frames);
        let texts: BTreeSet<_> =
            frames.filter(|f| !f.is_blank()).filter_map(|f| f.text.as_deref()).collect();
        chain.push(file.to_owned());
        for attacher in texts.into_iter().filter_map(Attacher::parse) {
            if let Some(inner) = self.inputs.animation(file, attacher.file) {
                self.descend(chain, &inner)?;
            }
        }
        chain.pop();
        self.cleared.insert(file.to_owned(), chain.len());
        Ok(())
    }
}
