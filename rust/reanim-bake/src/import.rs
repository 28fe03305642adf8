//! One file, from its bytes to its scene.

use std::collections::BTreeSet;

use reanim::{Layer, Reanim, limits};

use crate::cues::Cues;
use crate::inputs::{Inputs, Project, Record, animation_name};
use crate::looks::Looks;
use crate::names::Names;
use crate::pictures::{Atlas, Pictures};
use crate::plan::{Planner, no_such_layer};
use crate::presets::matches_any;
use crate::scene::Scene;
use crate::sheet::Column;
use crate::tables::Tables;
use crate::{Presets, Settings, Warning, baked, rest, sprites, thumbnail};

/// What all the files of a batch share.
pub struct Context {
    pub project: Project,
    pub presets: Presets,
    /// Changes when the addon does.
    pub addon: u64,
}

#[derive(Default)]
pub struct Imported {
    pub scene: Scene,
    /// A PNG.
    pub thumbnail: Option<Vec<u8>>,
    pub warnings: Vec<Warning>,
    /// What is wrong with the file. If it cannot be read, the scene is the last good one, or empty.
    pub error: Option<String>,
    /// The file as it was read, to offer as `last_good` in future.
    pub good_bytes: Option<Vec<u8>>,
    pub record: Record,
}

/// `source` is relative to the project. There is always a scene, because Godot would make the
/// previous one unloadable after a failed import, and never try again.
pub fn import(
    context: &Context,
    source: &str,
    settings: &Settings,
    last_good: impl FnOnce() -> Option<Vec<u8>>,
) -> Imported {
    let mut inputs =
        Inputs::new(&context.project, source, &settings.picture_folders, context.addon);
    let numbers = inputs.load_numbers(&settings.picture_numbers);
    let name = animation_name(source).unwrap_or(source);
    let bake_bytes = |bytes: &[u8]| -> Result<Imported, String> {
        let (reanim, notes) = inputs.parse(bytes)?;
        let planner = Planner { name, reanim: &reanim, settings, presets: &context.presets };
        let mut imported = bake(&planner, &inputs)?;
        imported.warnings.extend(notes.into_iter().map(|note| Warning::Ignored(note.to_string())));
        Ok(imported)
    };
    let fresh = inputs.read(source).and_then(|bytes| Ok((bake_bytes(&bytes)?, bytes)));
    let mut imported = match fresh {
        Ok((imported, bytes)) => Imported { good_bytes: Some(bytes), ..imported },
        Err(error) => {
            let kept = last_good().and_then(|bytes| bake_bytes(&bytes).ok());
            let note = if kept.is_some() { ". Its last good import is kept" } else { "" };
            Imported { error: Some(error + note), ..kept.unwrap_or_default() }
        }
    };
    imported
        .warnings
        .extend(numbers.err().map(|cause| Warning::setting("pictures/numbers", cause)));
    imported.scene.name = Names::for_nodes().take(name);
    imported.scene.source = source.to_owned();
    imported.scene.origin = settings.origin;
    imported.record = inputs.into_record();
    imported
}

fn bake(planner: &Planner, inputs: &Inputs) -> Result<Imported, String> {
    let Planner { name, reanim, settings, .. } = *planner;
    let mut warnings = Vec::new();
    let unreadable = inputs.manifest_error();
    warnings.extend(unreadable.map(|(path, cause)| Warning::UnreadableManifest { path, cause }));

    let clips = planner.clips(&mut warnings);
    let frames =
        clips.iter().map(|clip| clip.span.count() + 8).sum::<usize>() * reanim.layers.len();
    limits::at_most(limits::CLIP_FRAMES, frames, "layers x frames of clips")
        .map_err(|e| e.to_string())?;
    let layers = kept_layers(reanim, &settings.leave_out_layers, &mut warnings);
    let looks = Looks::new(planner);
    let needed = picture_ids(&layers, settings, inputs);
    let optional = looks.picture_names().chain(inputs.related_pictures(name, &needed)).collect();
    let mut pictures = Pictures::load(&needed, &optional, inputs, &mut warnings);

    let frame_count = reanim.frame_count();
    let mut cues = Cues::new(reanim, inputs);
    let mut columns = Vec::new();
    for (layer, node) in layers {
        let column = Column::new(layer, node, frame_count, settings.origin, &pictures);
        columns.push(Column { cues: cues.of(layer, &mut pictures, &mut warnings), ..column });
    }
    rest::choose(&mut columns, &clips, planner.presets);
    let thumbnail = thumbnail::draw(&columns, &pictures.images);
    let looks = looks.resolve(&columns, &pictures, &mut warnings);
    let tables = Tables::new(reanim, &columns, &pictures, looks);

    // Each mipmap level halves the gap between neighbours.
    let border = if settings.mipmaps { 8 } else { 1 };
    let baked_side =
        settings.baked.then(|| Atlas::side_for(&pictures.images, border, baked::MOST_PAGES));
    if baked_side == Some(None) {
        warnings.push(Warning::setting(
            "layout",
            "there are too many pictures to bake, so it is Sprites",
        ));
    }
    let atlas =
        Atlas::pack(pictures.images, border, baked_side.flatten().unwrap_or(Atlas::PAGE_SIDE));
    let mut scene = Scene {
        clips,
        atlas,
        cues: cues.all,
        tables,
        has_mipmaps: settings.mipmaps,
        ..Scene::default()
    };
    let lay_out = if baked_side.flatten().is_some() { baked::lay_out } else { sprites::lay_out };
    lay_out(&mut scene, &columns);
    Ok(Imported { scene, thumbnail, warnings, error: cues.error, ..Imported::default() })
}

/// Each with its node's name, which does not depend on what is left out.
fn kept_layers<'a>(
    reanim: &'a Reanim,
    leave_out: &[String],
    warnings: &mut Vec<Warning>,
) -> Vec<(&'a Layer, String)> {
    let mut names = Names::for_nodes();
    let mut layers: Vec<_> =
        reanim.layers.iter().map(|layer| (layer, names.take(&layer.name))).collect();
    let matches = |patterns: &[String], (layer, node): &(&Layer, String)| {
        matches_any(patterns, &layer.name) || matches_any(patterns, node)
    };
    for pattern in leave_out.chunks(1) {
        if !layers.iter().any(|layer| matches(pattern, layer)) {
            warnings.push(Warning::setting("layers/leave_out", no_such_layer(reanim, &pattern[0])));
        }
    }
    layers.retain(|layer| !matches(leave_out, layer));
    layers
}

fn picture_ids(
    layers: &[(&Layer, String)],
    settings: &Settings,
    inputs: &Inputs,
) -> BTreeSet<String> {
    let frames = layers.iter().flat_map(|(layer, _)| &layer.frames);
    let used: BTreeSet<&str> = frames.filter_map(|frame| frame.image.as_deref()).collect();
    let mut ids: BTreeSet<String> = used.into_iter().map(str::to_owned).collect();
    for extra in &settings.extra_pictures {
        let listed = inputs.listed_pictures(extra.trim());
        ids.extend(listed.is_empty().then(|| extra.trim().to_owned()));
        ids.extend(listed);
    }
    ids
}
