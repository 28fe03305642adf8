//! What an importer gives the pipeline.

use std::fmt::Debug;

use game_folder::{Inputs, Search};
use godot::prelude::*;
use godot_resource::Document;

pub struct Importer {
    /// As in `.import` files.
    pub name: &'static str,
    /// As in the Import dock.
    pub visible_name: &'static str,
    /// Lower ones are imported first. Godot's textures have 0, and its scenes 100.
    pub order: i32,
    /// Those that the Import dock offers for a `res://` path.
    pub options: fn(&str) -> Array<AnyDictionary>,
    pub endings: &'static [&'static str],
    pub resource_type: &'static str,
    pub save_extension: &'static str,
    /// Whether Godot chooses it for a new file. If not, only a `.import` file selects it.
    pub is_default: bool,
    /// If true, its jobs run on Godot's thread when Godot asks for them, rather than on a worker.
    pub calls_the_engine: bool,
    /// From a `res://` path and the values of its import options.
    pub job: fn(&str, &VarDictionary) -> Box<dyn Job>,
}

/// Its text names the file at fault, and has a line for each mistake.
pub type BuildError = Box<dyn std::error::Error>;

/// One file's settings, and the way to build it. Jobs are compared by their `Debug` text, so that
/// must show every setting.
pub trait Job: Debug + Send {
    fn search(&self) -> Search {
        Search::default()
    }

    /// `bytes` are the source's. If they are the last good ones instead, `error` says why, for the
    /// result to show; otherwise it is empty.
    fn build(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Result<Output, BuildError>;

    /// A placeholder for a source that cannot be built and has no earlier good result.
    fn stand_in(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Output;
}

#[derive(Default)]
pub struct Output {
    pub document: Document,
    /// Files to keep beside it for other importers, by ending.
    pub side_files: Vec<(&'static str, Vec<u8>)>,
    /// A PNG.
    pub thumbnail: Option<Vec<u8>>,
    /// A fault that cost the result only a part.
    pub error: Option<String>,
    pub warnings: Vec<Warning>,
}

pub struct Warning {
    /// What several are called in a summary, such as "missing pictures".
    pub kind: &'static str,
    /// It starts with the file's path.
    pub text: String,
}

impl Warning {
    /// `source` is relative to the project.
    pub fn all_in(source: &str, warnings: Vec<reanim_bake::Warning>) -> Vec<Self> {
        let placed = |it: reanim_bake::Warning| Self {
            kind: it.kind(),
            text: format!("res://{source}: {it}"),
        };
        warnings.into_iter().map(placed).collect()
    }
}

impl Importer {
    pub fn has_ending_of(&self, path: &str) -> bool {
        popcap::file_name::has_ending(path, self.endings)
    }

    pub fn recognized_extensions(&self) -> PackedStringArray {
        self.endings.iter().map(|&ending| ending.into()).collect()
    }
}

impl From<Document> for Output {
    fn from(document: Document) -> Self {
        Self { document, ..Self::default() }
    }
}
