//! Loading pictures by their ids, and encoding them.

use std::collections::{BTreeMap, BTreeSet};

use game_folder::{EncodedPicture, FileError, Inputs, Picture, short_id};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageResult, RgbaImage};
use popcap::limits;
use rayon::prelude::*;

use crate::Warning;

/// Enough files to keep the cores busy, and few enough to bound the memory that they take.
const READ_AT_ONCE: usize = 64;

/// Keeps the pictures of one import within the limit on pixels.
#[derive(Default)]
pub(crate) struct PictureLoader {
    pixel_count: usize,
}

impl PictureLoader {
    /// Gives each picture to `take`, with its id. It is no fault if an `optional` id has no file.
    pub fn load(
        &mut self,
        needed: &BTreeSet<String>,
        optional: &BTreeSet<String>,
        inputs: &Inputs,
        warnings: &mut Vec<Warning>,
        mut take: impl FnMut(&str, Picture),
    ) {
        let mut names: BTreeSet<_> = needed.iter().map(|id| short_id(id)).collect();
        // Full ids first, so that a picture can be asked for by both its names.
        let (full, short): (Vec<_>, Vec<_>) =
            optional.iter().partition(|id| id.starts_with("IMAGE_"));
        let others = full.into_iter().chain(short).filter(|id| names.insert(short_id(id)));
        let mut found = Vec::new();
        for id in needed.iter().chain(others) {
            match inputs.picture(id) {
                Some(files) => found.push((id, files)),
                None if needed.contains(id) => warnings.push(missing(id, inputs)),
                None => {}
            }
        }

        for group in found.chunks(READ_AT_ONCE) {
            let read = group.par_iter().map(|(_, files)| {
                EncodedPicture::read(files.clone(), inputs, limits::PICTURE_SIDE)
            });
            // In order, so that the same pictures are dropped past the limit every time.
            let admitted: Vec<_> =
                read.collect::<Vec<_>>().into_iter().map(|read| self.admit(read?)).collect();
            let decoded: Vec<_> = admitted.into_par_iter().map(|read| read?.decode()).collect();
            for (&(id, _), picture) in group.iter().zip(decoded) {
                match picture {
                    Ok(mut picture) => {
                        let flawed = |error| Warning::FlawedPicture { id: id.clone(), error };
                        warnings.extend(picture.faults.drain(..).map(flawed));
                        take(id, picture);
                    }
                    Err(error) => {
                        warnings.push(Warning::UnreadablePicture { id: id.clone(), error })
                    }
                }
            }
        }
    }

    fn admit(&mut self, picture: EncodedPicture) -> Result<EncodedPicture, FileError> {
        self.make_room(picture.pixel_count()).map_err(FileError::in_project(picture.path()))?;
        Ok(picture)
    }

    pub fn make_room(&mut self, pixel_count: usize) -> popcap::Result<()> {
        let total = self.pixel_count + pixel_count;
        self.pixel_count = limits::at_most(limits::PIXELS, total, "pixels in one import")?;
        Ok(())
    }
}

/// The ids that the import option `pictures/extra` asks for.
pub(crate) fn extra_ids(patterns: &[String], inputs: &Inputs) -> BTreeSet<String> {
    let ids = |pattern: &String| {
        let matching = inputs.pictures_matching(pattern.trim());
        if matching.is_empty() { [pattern.trim().to_owned()].into() } else { matching }
    };
    patterns.iter().flat_map(ids).collect()
}

fn missing(id: &str, inputs: &Inputs) -> Warning {
    match id.parse::<u32>() {
        Ok(_) => Warning::UnknownPictureNumber(id.to_owned()),
        Err(_) => Warning::MissingPicture { id: id.to_owned(), sought: inputs.describe_search(id) },
    }
}

/// Each entry under its short id, and then each under its full id in upper case.
pub(crate) fn under_both_names<T>(
    by_id: &BTreeMap<String, T>,
) -> impl Iterator<Item = (String, &T)> {
    let named = |name: fn(&str) -> String| by_id.iter().map(move |(id, entry)| (name(id), entry));
    named(short_id).chain(named(str::to_uppercase))
}

/// Favours speed over size.
pub fn png_bytes(image: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
    image.write_with_encoder(encoder)?;
    Ok(bytes)
}
