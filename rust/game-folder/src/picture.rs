//! A picture's files to pixels, as the game combines them.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use popcap::Cause;

use crate::{Fault, FileError, Inputs, PictureFiles};

/// Read and measured, so that the caller can decide whether there is room to decode it.
pub struct EncodedPicture {
    files: PictureFiles,
    colour: Option<EncodedFile>,
    mask: Option<EncodedFile>,
}

struct EncodedFile {
    path: String,
    bytes: Vec<u8>,
    pixel_count: usize,
}

pub struct Picture {
    pub pixels: RgbaImage,
    /// Of cels. Each is at least 1, and at most the pixels that way.
    pub columns: u32,
    pub rows: u32,
    /// Why it may not look as was meant.
    pub faults: Vec<FileError>,
}

impl EncodedPicture {
    pub fn read(
        files: PictureFiles,
        inputs: &Inputs,
        largest_side: u32,
    ) -> Result<Self, FileError> {
        let read = |path: &String| EncodedFile::read(path, inputs, largest_side);
        let (colour, mask) = (files.colour.as_ref().map(read), files.mask.as_ref().map(read));
        Ok(Self { colour: colour.transpose()?, mask: mask.transpose()?, files })
    }

    pub fn path(&self) -> &str {
        self.files.main_file()
    }

    pub fn pixel_count(&self) -> usize {
        self.colour.iter().chain(&self.mask).map(|file| file.pixel_count).max().unwrap_or(0)
    }

    pub fn decode(self) -> Result<Picture, FileError> {
        let colour = self.colour.map(EncodedFile::decode).transpose()?;
        let mask = self.mask.map(EncodedFile::decode).transpose()?;
        let [red, green, blue] = self.files.mask_colour;
        let mut pixels = colour.unwrap_or_else(|| {
            let (width, height) = mask.as_ref().map_or((1, 1), RgbaImage::dimensions);
            RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255]))
        });
        let (width, height) = pixels.dimensions();
        let (columns, rows) = (self.files.columns.min(width), self.files.rows.min(height));
        let cel = (width / columns, height / rows);
        let mut faults = self.files.faults;
        match mask {
            Some(mask) if self.files.mask_repeats && mask.dimensions() == cel => {
                for (x, y, pixel) in pixels.enumerate_pixels_mut() {
                    pixel[3] = mask[(x % cel.0, y % cel.1)][2];
                }
            }
            Some(mask) if mask.dimensions() == (width, height) => {
                pixels.pixels_mut().zip(mask.pixels()).for_each(|(pixel, mask)| pixel[3] = mask[2]);
            }
            // The game ignores a mask of another size.
            Some(mask) => {
                let wanted = if self.files.mask_repeats { cel } else { (width, height) };
                let fault = Fault::MaskSize { size: mask.dimensions(), wanted };
                faults.push(FileError::in_project(&self.files.mask.unwrap_or_default())(fault));
            }
            None => {}
        }
        Ok(Picture { pixels, columns, rows, faults })
    }
}

impl EncodedFile {
    fn read(path: &str, inputs: &Inputs, limit: u32) -> Result<Self, FileError> {
        let bytes = inputs.read(path)?;
        let (width, height) = decoder(&bytes).map_err(FileError::in_project(path))?.dimensions();
        let pixel_count = width as usize * height as usize;
        if width.max(height) > limit || pixel_count == 0 {
            return Err(FileError::in_project(path)(Fault::PictureSize { width, height, limit }));
        }
        Ok(Self { path: path.to_owned(), bytes, pixel_count })
    }

    fn decode(self) -> Result<RgbaImage, FileError> {
        let decoded = decoder(&self.bytes).and_then(|decoder| {
            DynamicImage::from_decoder(decoder).map_err(|error| Cause::Damaged(error.to_string()))
        });
        Ok(decoded.map_err(FileError::in_project(&self.path))?.into_rgba8())
    }
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Cause> {
    // Endings lie, so the content decides. Only TGA has no signature.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let reader = ImageReader::with_format(Cursor::new(bytes), format.unwrap_or(ImageFormat::Tga));
    reader.into_decoder().map_err(|error| match format {
        Some(_) => Cause::Damaged(error.to_string()),
        None => Cause::NotA("a PNG, JPEG, GIF or TGA picture"),
    })
}

impl Picture {
    /// One transparent pixel.
    pub fn blank() -> Self {
        Self { pixels: RgbaImage::new(1, 1), columns: 1, rows: 1, faults: Vec::new() }
    }

    /// The cels of the top row, which are all that an animation can show.
    pub fn into_top_row(self) -> Vec<RgbaImage> {
        let Self { pixels, columns, rows, .. } = self;
        if (columns, rows) == (1, 1) {
            return vec![pixels];
        }
        let (width, height) = (pixels.width() / columns, pixels.height() / rows);
        let cel = |column| imageops::crop_imm(&pixels, column * width, 0, width, height).to_image();
        (0..columns).map(cel).collect()
    }
}
