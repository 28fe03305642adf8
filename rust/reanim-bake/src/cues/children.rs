//! The files that attachers play, and the files that those play.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use reanim::attacher::Attacher;
use reanim::{Reanim, limits};

use crate::inputs::Inputs;

pub(super) struct Children<'a> {
    inputs: &'a Inputs<'a>,
    files: HashMap<String, Result<Rc<Reanim>, String>>,
    /// The deepest that each file has been found without fault.
    cleared: HashMap<String, usize>,
}

impl<'a> Children<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, files: HashMap::new(), cleared: HashMap::new() }
    }

    pub fn read(&mut self, file: &str) -> Result<Rc<Reanim>, String> {
        let read = || {
            self.inputs
                .read(file)
                .and_then(|bytes| self.inputs.parse(&bytes))
                .map(|(reanim, _)| Rc::new(reanim))
        };
        self.files.entry(file.to_owned()).or_insert_with(read).clone()
    }

    /// Fails if playing `file` would lead back to the file being imported, or nest too deep.
    pub fn check(&mut self, file: &str) -> Result<(), String> {
        self.descend(&mut vec![self.inputs.source.to_owned()], file)
    }

    fn descend(&mut self, chain: &mut Vec<String>, file: &str) -> Result<(), String> {
        if file == chain[0] {
            return Err(format!("attachers form a cycle: {} -> {file}", chain.join(" -> ")));
        }
        if chain.len() > limits::NESTING {
            return Err(format!("attachers nest past the limit of {} at {file}", limits::NESTING));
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
