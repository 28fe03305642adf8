//! One id's files to pixels, as the game combines them.

use std::io::Cursor;
use std::sync::atomic::{AtomicU64, Ordering};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use reanim::limits;

use crate::Warning;
use crate::inputs::{Inputs, PictureFiles};

/// The pixels that one animation has decoded so far.
#[derive(Default)]
pub(super) struct Budget(AtomicU64);

impl Budget {
    pub fn spend(&self, (width, height): (u32, u32), most_a_side: u32) -> Result<(), String> {
        let pixels = u64::from(width) * u64::from(height);
        if width.max(height) > most_a_side || pixels == 0 {
            return Err(format!(
                "it is {width} x {height} pixels, and the limit is {most_a_side} a side"
            ));
        }
        let total = self.0.fetch_add(pixels, Ordering::Relaxed) + pixels;
        limits::at_most(limits::PIXELS, total as usize, "pixels in one animation")
            .map(drop)
            .map_err(|error| error.to_string())
    }
}

/// The columns of the picture's top row: one, unless it is a strip.
pub(super) fn load(id: &str, inputs: &Inputs, budget: &Budget) -> Result<Vec<RgbaImage>, Warning> {
    combine(id, inputs.picture(id), inputs, budget, limits::PICTURE_SIDE)
}

pub(super) fn combine(
    id: &str,
    files: Option<PictureFiles>,
    inputs: &Inputs,
    budget: &Budget,
    most_a_side: u32,
) -> Result<Vec<RgbaImage>, Warning> {
    let missing =
        || Warning::MissingPicture { id: id.to_owned(), sought: inputs.describe_search(id) };
    let files = files.ok_or_else(missing)?;
    let read = |path: &String| {
        let image = inputs.read(path).and_then(|bytes| decode(&bytes, budget, most_a_side));
        image.map_err(|cause| Warning::UnreadablePicture {
            id: id.into(),
            path: path.clone(),
            cause,
        })
    };
    let (colour, mask) = (files.colour.as_ref().map(read), files.mask.as_ref().map(read));
    let (colour, mask) = (colour.transpose()?, mask.transpose()?);

    let white =
        |mask: &RgbaImage| RgbaImage::from_pixel(mask.width(), mask.height(), Rgba([255; 4]));
    let mut image = colour.or_else(|| mask.as_ref().map(white)).ok_or_else(missing)?;
    if let Some(mask) = mask.filter(|mask| mask.dimensions() == image.dimensions()) {
        for (pixel, mask) in image.pixels_mut().zip(mask.pixels()) {
            pixel[3] = mask[2];
        }
    }

    let (columns, rows) = (files.cells.0.min(image.width()), files.cells.1.min(image.height()));
    if (columns, rows) == (1, 1) {
        return Ok(vec![image]);
    }
    let (width, height) = (image.width() / columns, image.height() / rows);
    let column = |index| imageops::crop_imm(&image, index * width, 0, width, height).to_image();
    Ok((0..columns).map(column).collect())
}

fn decode(bytes: &[u8], budget: &Budget, most_a_side: u32) -> Result<RgbaImage, String> {
    // Endings lie, so the content decides. Only TGA has no signature.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let reader = ImageReader::with_format(Cursor::new(bytes), format.unwrap_or(ImageFormat::Tga));
    let decoder = reader.into_decoder().map_err(|error| match format {
        Some(_) => error.to_string(),
        None => "it is not a PNG, JPEG, GIF or TGA picture".to_owned(),
    })?;
    budget.spend(decoder.dimensions(), most_a_side)?;
    Ok(DynamicImage::from_decoder(decoder).map_err(|error| error.to_string())?.into_rgba8())
}
