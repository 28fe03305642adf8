//! From a file that has been read to a [`Character`].

use std::collections::BTreeSet;

use game_folder::{FileError, Inputs};
use popcap::limits::at_most;
use popcap::suggest::Unknown;
use reanim::Frame;
use reanim::limits::CLIP_FRAMES;

use super::cues::Cues;
use super::looks::Looks;
use super::source::{Source, find_layers};
use super::{Character, Layer, Pictures, rest};
use crate::pictures::extra_ids;
use crate::settings::list_items;
use crate::{AttacherError, Warning};

/// Each clip counts this many frames more towards [`CLIP_FRAMES`], as even a short one has tracks.
const FRAMES_OF_OVERHEAD: usize = 8;

pub struct Resolved {
    pub character: Character,
    pub warnings: Vec<Warning>,
    /// A fault that costs the character only one of its attachers.
    pub error: Option<AttacherError>,
}

pub fn resolve(mut source: Source, inputs: &Inputs) -> Result<Resolved, FileError> {
    let mut warnings = std::mem::take(&mut source.warnings);
    warnings.extend(Warning::missing_folders(inputs));

    let clips = source.clips(&mut warnings);
    let frames: usize = clips.iter().map(|clip| clip.span.count() + FRAMES_OF_OVERHEAD).sum();
    at_most(CLIP_FRAMES, frames * source.layers.len(), "layers x frames of clips")
        .map_err(FileError::in_project(inputs.source))?;
    let mut layers = std::mem::take(&mut source.layers);
    leave_out(&mut layers, &source.settings.leave_out_layers, &mut warnings);

    let looks = Looks::new(&source);
    let needed = picture_ids(&source, &layers, inputs);
    let fonts = ids_in_frames(&source, &layers, |frame| frame.font.as_deref());
    warnings.extend(inputs.manifest_fault(needed.clone(), fonts).map(Warning::UnreadableManifest));
    let mut spare = inputs.spare_pictures(source.name, &needed);
    spare.extend(looks.picture_names().chain(source.presets.pictures(source.name)));
    let mut pictures = Pictures::default();
    pictures.loader.load(&needed, &spare, inputs, &mut warnings, |id, picture| {
        let first = pictures.images.len();
        pictures.images.extend(picture.into_top_row());
        pictures.cels.insert(id.to_owned(), first..pictures.images.len());
    });
    let looks = looks.resolve(&layers, &pictures, &mut warnings);

    let chosen = list_items(&source.settings.look)
        .filter(|name| looks.iter().all(|(known, _)| known != name));
    let unknown = |name| Unknown::new("look", name, looks.iter().map(|(known, _)| known));
    warnings.extend(chosen.map(|name| Warning::setting("look", unknown(name))));

    let mut cues = Cues::new(&source, inputs);
    for layer in &mut layers {
        let in_file = &source.reanim.layers[layer.index_in_file];
        layer.cues = cues.of(in_file, &mut pictures, &mut warnings);
    }
    let Cues { all: cues, error, .. } = cues;
    let mut character = Character { reanim: source.reanim, layers, clips, pictures, cues, looks };
    rest::choose(&mut character, &source.presets);
    Ok(Resolved { character, warnings, error })
}

fn leave_out(layers: &mut Vec<Layer>, patterns: &[String], warnings: &mut Vec<Warning>) {
    let mut unwanted = BTreeSet::new();
    for pattern in patterns {
        match find_layers(pattern, layers) {
            Ok(found) => unwanted.extend(found),
            Err(unknown) => warnings.push(Warning::setting("layers/leave_out", unknown)),
        }
    }
    layers.retain(|layer| !unwanted.contains(&layer.index_in_file));
}

/// Those that the layers show, and those that the settings ask for.
fn picture_ids(source: &Source, layers: &[Layer], inputs: &Inputs) -> BTreeSet<String> {
    let mut ids = ids_in_frames(source, layers, |frame| frame.image.as_deref());
    ids.extend(extra_ids(&source.settings.extra_pictures, inputs));
    ids
}

fn ids_in_frames(
    source: &Source,
    layers: &[Layer],
    id: impl Fn(&Frame) -> Option<&str>,
) -> BTreeSet<String> {
    let frames = layers.iter().flat_map(|layer| &source.reanim.layers[layer.index_in_file].frames);
    let used: BTreeSet<&str> = frames.filter_map(id).collect();
    used.into_iter().map(str::to_owned).collect()
}
