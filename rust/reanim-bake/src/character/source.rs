//! The file being imported, read and checked. Its pictures are not looked for yet.

use game_folder::{FileError, Inputs};
use popcap::suggest::Unknown;
use reanim::{Options, Reanim, file_name, names};

use super::Layer;
use super::unique_names::UniqueNames;
use crate::presets::Presets;
use crate::reading::{read_options, root_cause};
use crate::{Settings, Warning};

pub struct Source<'a> {
    /// The file's name without its endings.
    pub(super) name: &'a str,
    pub(super) reanim: Reanim,
    /// All the file's layers, with only their names filled in.
    pub(super) layers: Vec<Layer>,
    pub(super) settings: &'a Settings,
    pub(super) presets: Presets,
    pub(super) options: Options,
    pub(super) warnings: Vec<Warning>,
}

/// Also gives what was odd about the file, though not enough to refuse it.
pub(super) fn parse(
    path: &str,
    bytes: &[u8],
    options: &Options,
    position_scale: f32,
) -> Result<(Reanim, Vec<popcap::Error>), FileError> {
    let checked = reanim::read(bytes, options).and_then(|mut document| {
        document.reanim.scale_positions(position_scale);
        Ok((Reanim::check(&document.reanim)?, document.notes))
    });
    checked.map_err(FileError::in_project(path))
}

impl<'a> Source<'a> {
    /// `bytes` stand for the file `inputs.source`.
    pub fn read(
        bytes: &[u8],
        settings: &'a Settings,
        presets: Presets,
        inputs: &'a Inputs,
    ) -> Result<Self, FileError> {
        let (options, mut warnings) = read_options(settings, inputs);
        let parsed = parse(inputs.source, bytes, &options, settings.position_scale);
        let (reanim, notes) = parsed.map_err(|error| root_cause(error, &warnings))?;
        warnings.extend(notes.into_iter().map(Warning::Note));
        Ok(Self { options, warnings, ..Self::of(inputs.source, reanim, settings, presets) })
    }

    /// Gives every layer the length of the longest, as writing the file would.
    pub fn pad(&mut self) {
        self.reanim = self.reanim.padded();
    }

    /// For an animation that has been read from `path` already.
    pub fn of(path: &'a str, reanim: Reanim, settings: &'a Settings, mut presets: Presets) -> Self {
        if !settings.use_presets {
            presets.keep_only_general();
        }
        let mut nodes = UniqueNames::for_nodes();
        let layer = |(index_in_file, layer): (usize, &reanim::Layer)| Layer {
            index_in_file,
            name: layer.name.clone(),
            node: nodes.take(&layer.name),
            cues: Vec::new(),
            rest_frame: 0,
        };
        let layers = reanim.layers.iter().enumerate().map(layer).collect();
        let name = file_name::stem(path);
        Self {
            name,
            reanim,
            layers,
            settings,
            presets,
            options: Options::default(),
            warnings: Vec::new(),
        }
    }
}

/// The indices of the layers that a name or a pattern means. Never empty.
pub(super) fn find_layers(pattern: &str, layers: &[Layer]) -> Result<Vec<usize>, Unknown> {
    let found = names::find_all(pattern, layers, Layer::names);
    if found.is_empty() {
        return Err(Unknown::new("layer", pattern.trim(), layers.iter().map(|layer| &layer.name)));
    }
    Ok(found)
}
