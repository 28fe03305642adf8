//! Presets hold what the game has in its code rather than its files, such as which clips loop.
//! There are two preset files: the addon's own, and the user's.

use std::collections::BTreeMap;
use std::path::Path;

use game_folder::{FileError, Inputs, disk};
use popcap::{Cause, Encoding, markup};
use reanim::file_name;
use reanim::names::matches_any;
use serde::Deserialize;

pub const STOCK_FILE: &str = "addons/reanim/presets/stock.toml";
/// Outside the addon, so that upgrades leave it alone.
pub const USER_FILE: &str = "reanim_presets.toml";

/// The files, in order of priority.
#[derive(Debug, Default)]
pub struct Presets(Vec<PresetFile>);

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PresetFile {
    /// Patterns over clip names. `held` wins.
    looped: Vec<String>,
    held: Vec<String>,
    /// Patterns over the names of clips that show a character at rest.
    resting: Vec<String>,
    files: BTreeMap<String, FilePreset>,
    #[serde(skip)]
    is_user_file: bool,
}

/// For the animations or effects of one name.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FilePreset {
    /// Patterns over the names of layers to offer as clips.
    pub extra_clips: Vec<String>,
    pub looks: BTreeMap<String, String>,
    /// From a pattern over the names of clips to their events, as in the Import dock.
    pub events: BTreeMap<String, String>,
    /// Ids to pack for `set_picture`, if there are such pictures.
    pictures: Vec<String>,
    pub looped: Vec<String>,
    pub held: Vec<String>,
}

impl PresetFile {
    fn parse(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let parsed = Encoding::decode_unicode_file(bytes).and_then(|text| {
            toml::from_str(&text).map_err(|error: toml::de::Error| {
                let line = markup::line_at(&text, error.span().map_or(0, |span| span.start as u64));
                popcap::Error::new(Cause::Syntax(error.message().trim().into())).at_line(line)
            })
        });
        let parsed = parsed.map_err(FileError::in_project(path))?;
        Ok(Self { is_user_file: path == USER_FILE, ..parsed })
    }

    /// A section may give the name with or without its ending.
    fn for_file(&self, name: &str) -> impl Iterator<Item = &FilePreset> {
        let is_named = move |file: &str| file_name::stem(file).eq_ignore_ascii_case(name);
        self.files.iter().filter(move |(file, _)| is_named(file)).map(|(_, preset)| preset)
    }
}

impl Presets {
    /// Those of the two files that can be read, and the error of the first that cannot.
    pub fn load(inputs: &Inputs) -> (Self, Option<FileError>) {
        let user = inputs.read_if_present(USER_FILE).and_then(|bytes| {
            bytes.map_or(Ok(PresetFile::default()), |bytes| PresetFile::parse(USER_FILE, &bytes))
        });
        let stock = inputs.read(STOCK_FILE).and_then(|bytes| PresetFile::parse(STOCK_FILE, &bytes));
        let error = user.as_ref().and(stock.as_ref()).err().cloned();
        (Self([user, stock].into_iter().flatten().collect()), error)
    }

    /// For a file that is not being imported: the addon's presets as this build has them, and the
    /// user's if it lies in a project that has any.
    pub fn around(file: &Path) -> Result<Self, FileError> {
        let stock = PresetFile::parse(
            STOCK_FILE,
            include_bytes!("../../../addons/reanim/presets/stock.toml"),
        );
        let file = disk::absolute(file);
        let project = file.ancestors().find(|folder| folder.join("project.godot").exists());
        let user =
            project.map(|folder| folder.join(USER_FILE)).filter(|path| path.exists()).map(|path| {
                PresetFile::parse(USER_FILE, &disk::read(&path).map_err(FileError::on_disk(&path))?)
            });
        user.into_iter().chain([stock]).collect::<Result<_, _>>().map(Self)
    }

    /// Forgets what is said of particular files, and keeps what holds for all.
    pub(crate) fn keep_only_general(&mut self) {
        self.0.iter_mut().for_each(|presets| presets.files.clear());
    }

    /// The addon's and then the user's, so that a later one overrides an earlier.
    pub(crate) fn for_file(&self, name: &str) -> impl Iterator<Item = &FilePreset> {
        self.0.iter().rev().flat_map(move |presets| presets.for_file(name))
    }

    /// Empty if no preset gives the clip any.
    pub(crate) fn events(&self, file: &str, clip: &str) -> &str {
        let all = self.for_file(file).flat_map(|preset| &preset.events);
        let matching = all.filter(|(pattern, _)| matches_any(std::slice::from_ref(pattern), clip));
        matching.last().map_or("", |(_, events)| events)
    }

    pub(crate) fn pictures(&self, name: &str) -> impl Iterator<Item = String> {
        self.for_file(name).flat_map(|preset| &preset.pictures).map(|id| id.to_uppercase())
    }

    /// Only these get warnings: a mod may lack what the addon's presets name.
    pub(crate) fn user_presets_for(&self, name: &str) -> impl Iterator<Item = &FilePreset> {
        let own = self.0.iter().filter(|presets| presets.is_user_file);
        own.flat_map(move |presets| presets.for_file(name))
    }

    /// `None` if no preset speaks of the clip.
    pub(crate) fn loops(&self, file: &str, clip: &str) -> Option<bool> {
        let verdict = |looped: &[String], held: &[String]| {
            let is_held = matches_any(held, clip);
            (is_held || matches_any(looped, clip)).then_some(!is_held)
        };
        self.0.iter().find_map(|presets| {
            let own = presets.for_file(file).find_map(|own| verdict(&own.looped, &own.held));
            own.or_else(|| verdict(&presets.looped, &presets.held))
        })
    }

    pub(crate) fn rests(&self, clip: &str) -> bool {
        self.0.iter().any(|presets| matches_any(&presets.resting, clip))
    }
}
