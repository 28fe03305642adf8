//! An effect with its pictures found.

use std::collections::BTreeMap;

use game_folder::{FileError, Inputs};
use glam::UVec2;
use image::RgbaImage;
use particles::{Effect, Emitter, file_name};
use popcap::Cause;

use crate::atlas::Atlas;
use crate::pictures::{PictureLoader, extra_ids};
use crate::presets::Presets;
use crate::reading::{read_options, root_cause};
use crate::{Settings, Warning};

pub struct ResolvedEffect {
    pub effect: Effect,
    /// By id, the pictures that were found.
    pub sheets: BTreeMap<String, Sheet>,
    pub images: Vec<RgbaImage>,
    pub warnings: Vec<Warning>,
}

/// A picture as a grid of cels.
#[derive(Debug, Clone, Copy)]
pub struct Sheet {
    /// Among the images, and among the regions of the atlas made of them.
    pub index: usize,
    /// Columns and rows.
    pub grid: UVec2,
    pub cel_size: UVec2,
}

impl Sheet {
    /// The top left corner of the cel that `emitter` shows for `frame`.
    pub fn corner(&self, emitter: &Emitter, frame: u32) -> UVec2 {
        (first_cel(emitter) + UVec2::X * frame).min(self.grid - 1) * self.cel_size
    }
}

/// The column and the row of an emitter's frame 0.
pub(super) fn first_cel(emitter: &Emitter) -> UVec2 {
    UVec2::from([emitter.image_column, emitter.image_row].map(|at| at.clamp(0, 1 << 16) as u32))
}

/// `bytes` stand for the file `inputs.source`.
pub fn resolve(
    bytes: &[u8],
    settings: &Settings,
    presets: &Presets,
    inputs: &Inputs,
) -> Result<ResolvedEffect, FileError> {
    let (options, mut warnings) = read_options(settings, inputs);
    let document = particles::read(bytes, &options).map_err(FileError::in_project(inputs.source));
    let document = document.map_err(|error| root_cause(error, &warnings))?;
    warnings.extend(document.notes.into_iter().map(Warning::Note));
    warnings.extend(Warning::missing_folders(inputs));

    let mut needed = document.effect.picture_ids();
    needed.extend(extra_ids(&settings.extra_pictures, inputs));
    let fault = inputs.manifest_fault(needed.clone(), Default::default());
    warnings.extend(fault.map(Warning::UnreadableManifest));
    let spare = presets.pictures(file_name::effect_name(inputs.source)).collect();
    let (mut sheets, mut images) = (BTreeMap::new(), Vec::new());
    PictureLoader::default().load(&needed, &spare, inputs, &mut warnings, |id, picture| {
        let grid = UVec2::new(picture.columns, picture.rows);
        let cel_size = UVec2::from(picture.pixels.dimensions()) / grid;
        sheets.insert(id.to_owned(), Sheet { index: images.len(), grid, cel_size });
        images.push(picture.pixels);
    });
    Ok(ResolvedEffect { effect: document.effect, sheets, images, warnings })
}

impl ResolvedEffect {
    /// Moves the images onto one page, as an effect is drawn in one call.
    pub fn take_atlas(&mut self, mipmaps: bool) -> popcap::Result<Atlas> {
        let (images, border) = (std::mem::take(&mut self.images), Atlas::border(mipmaps));
        let side = Atlas::side_for(&images, border, 1).ok_or(Cause::TooManyPictures)?;
        Ok(Atlas::pack(images, border, side))
    }
}
