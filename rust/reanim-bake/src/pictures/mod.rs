//! From picture ids to an atlas.

mod atlas;
mod decode;
mod lettering;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub use atlas::{Atlas, Region};
use image::RgbaImage;
pub(crate) use lettering::Lettering;
use rayon::prelude::*;
use reanim::Frame;

use crate::Warning;
use crate::inputs::{Inputs, id_names};

/// Decoded pictures. Their indices are those of the atlas's regions.
#[derive(Default)]
pub struct Pictures {
    pub images: Vec<RgbaImage>,
    /// The columns of each id that was found.
    pub ids: BTreeMap<String, Range<usize>>,
    budget: decode::Budget,
}

fn short_name(id: &str) -> String {
    id_names(&id.to_uppercase()).1.to_owned()
}

impl Pictures {
    /// It is no fault if an `optional` id has no file.
    pub(crate) fn load(
        needed: &BTreeSet<String>,
        optional: &BTreeSet<String>,
        inputs: &Inputs,
        warnings: &mut Vec<Warning>,
    ) -> Self {
        let mut names: BTreeSet<_> = needed.iter().map(|id| short_name(id)).collect();
        // Full ids first: only they are found through resources.xml.
        let (full, bare): (Vec<_>, Vec<_>) =
            optional.iter().partition(|id| id.starts_with("IMAGE_"));
        let others = full.into_iter().chain(bare).filter(|id| names.insert(short_name(id)));
        let ids: Vec<_> = needed.iter().chain(others).collect();
        let mut pictures = Self::default();
        let loaded: Vec<_> =
            ids.par_iter().map(|id| decode::load(id, inputs, &pictures.budget)).collect();
        for (id, columns) in ids.into_iter().zip(loaded) {
            match columns {
                Ok(columns) => {
                    let first = pictures.images.len();
                    pictures.images.extend(columns);
                    pictures.ids.insert(id.clone(), first..pictures.images.len());
                }
                Err(Warning::MissingPicture { .. }) if !needed.contains(id) => {}
                Err(warning) => warnings.push(warning),
            }
        }
        pictures
    }

    /// The first column of each picture, by its id and by its short name, in upper case.
    pub(crate) fn by_name(&self) -> BTreeMap<String, usize> {
        let short = self.ids.iter().map(|(id, columns)| (short_name(id), columns.start));
        short
            .chain(self.ids.iter().map(|(id, columns)| (id.to_uppercase(), columns.start)))
            .collect()
    }

    /// The picture that a frame names, whether or not the frame is blank.
    pub(crate) fn of(&self, frame: &Frame) -> Option<usize> {
        let columns = self.ids.get(frame.image.as_deref()?)?;
        Some(columns.start + frame.f.round() as usize % columns.len())
    }
}
