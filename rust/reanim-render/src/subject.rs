//! A file that is to be drawn, with its pictures and the files that its attachers play.

use std::collections::HashMap;
use std::path::Path;

use game_folder::{Asset, FileError, Index, Inputs};
use reanim::file_name::animation_name;
use reanim_bake::character::{self, Character, Cue, Resolved, Source};
use reanim_bake::effects::{self, ResolvedEffect};
use reanim_bake::presets::Presets;
use reanim_bake::{Settings, Warning};

use crate::Request;

pub struct Subject {
    pub(crate) content: Content,
    /// By the path that cues give.
    pub(crate) attached: HashMap<String, Character>,
    pub warnings: Vec<Warning>,
}

pub(crate) enum Content {
    Character(Character),
    Effect(ResolvedEffect),
}

impl Subject {
    /// `source` is relative to `index`.
    pub fn load(index: &Index, source: &str, settings: &Settings) -> Result<Self, FileError> {
        let inputs = Inputs::new(index, source, &settings.search());
        let (bytes, path) = (inputs.read(source)?, index.on_disk(source));
        let options = reanim_bake::read_options(settings, &inputs).0;
        let parse =
            || Asset::parse(source, &bytes, &options).map_err(FileError::in_project(source));
        if animation_name(source).is_none() && matches!(parse()?, Asset::Effect(_)) {
            let mut effect = effects::resolve(&bytes, settings, &Presets::default(), &inputs)?;
            let warnings = std::mem::take(&mut effect.warnings);
            return Ok(Self {
                content: Content::Effect(effect),
                attached: HashMap::new(),
                warnings,
            });
        }
        let Resolved { character, warnings, .. } = resolve(&bytes, &path, settings, &inputs)?;
        let mut attached = HashMap::new();
        let mut waiting = attached_files(&character);
        // As in an import, attached files take only the settings that say how to read a file.
        let Settings { encoding, picture_numbers, picture_numbers_on_disk, position_scale, .. } =
            settings.clone();
        let shared = Settings {
            encoding,
            picture_numbers,
            picture_numbers_on_disk,
            position_scale,
            ..Settings::default()
        };
        while let Some(file) = waiting.pop() {
            if !attached.contains_key(&file) {
                let inputs = Inputs::new(index, &file, &shared.search());
                let child = resolve(&inputs.read(&file)?, &path, &shared, &inputs)?.character;
                waiting.extend(attached_files(&child));
                attached.insert(file.clone(), child);
            }
        }
        Ok(Self { content: Content::Character(character), attached, warnings })
    }

    /// Empty for an effect.
    pub fn clip_names(&self) -> Vec<&str> {
        self.character().iter().flat_map(|it| &it.clips).map(|clip| &*clip.name).collect()
    }

    pub fn look_names(&self) -> Vec<&str> {
        self.character().iter().flat_map(|it| &it.looks).map(|(name, _)| &**name).collect()
    }

    /// The request without any look or hidden layer that this file lacks, so that one request can
    /// serve a whole folder.
    pub fn what_applies(&self, request: &Request) -> Request {
        let has = |look: &str, layers: &[String]| {
            self.character().is_some_and(|it| it.combined_look(look, layers).is_ok())
        };
        let mut request = request.clone();
        request.look.take_if(|look| !has(look, &[]));
        request.hidden_layers.retain(|pattern| has("", std::slice::from_ref(pattern)));
        request
    }

    fn character(&self) -> Option<&Character> {
        match &self.content {
            Content::Character(character) => Some(character),
            Content::Effect(_) => None,
        }
    }
}

fn resolve(
    bytes: &[u8],
    path: &Path,
    settings: &Settings,
    inputs: &Inputs,
) -> Result<Resolved, FileError> {
    character::resolve(Source::read(bytes, settings, Presets::around(path)?, inputs)?, inputs)
}

fn attached_files(character: &Character) -> Vec<String> {
    let file =
        |cue: &Cue| if let Cue::Attacher { file, .. } = cue { Some(file.clone()) } else { None };
    character.cues.iter().filter_map(file).collect()
}
