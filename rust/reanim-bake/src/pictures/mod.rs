//! From picture ids to an atlas.

mod atlas;
mod decode;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub use atlas::{Atlas, Region};
use image::RgbaImage;
use rayon::prelude::*;
use reanim::Frame;

use crate::Warning;
use crate::inputs::Inputs;

/// Decoded pictures. Their indices are those of the atlas's regions.
#[derive(Default)]
pub struct Pictures {
    pub images: Vec<RgbaImage>,
    /// The columns of each id that was found.
    pub ids: BTreeMap<String, Range<usize>>,
}

impl Pictures {
    pub(crate) fn load(
        ids: &BTreeSet<String>,
        inputs: &Inputs,
        warnings: &mut Vec<Warning>,
    ) -> Self {
        let budget = decode::Budget::default();
        let loaded: Vec<_> = ids.par_iter().map(|id| decode::load(id, inputs, &budget)).collect();
        let mut pictures = Self::default();
        for (id, columns) in ids.iter().zip(loaded) {
            match columns {
                Ok(columns) => {
                    let first = pictures.images.len();
                    pictures.images.extend(columns);
                    pictures.ids.insert(id.clone(), first..pictures.images.len());
                }
                Err(warning) => warnings.push(warning),
            }
        }
        pictures
    }

    /// The picture that a frame names, whether or not the frame is blank.
    pub(crate) fn of(&self, frame: &Frame) -> Option<usize> {
        let columns = self.ids.get(frame.image.as_deref()?)?;
        Some(columns.start + frame.f.round() as usize % columns.len())
    }
}
