//! A font's script together with its pictures.

use image::RgbaImage;
use popcap::font::{Font, FontLayer};
use popcap::limits;

use crate::{EncodedPicture, Fault, FileError, Inputs, paths};

pub struct BitmapFont {
    /// In draw order, each with its picture in the layer's colour.
    pub layers: Vec<(FontLayer, RgbaImage)>,
}

impl BitmapFont {
    /// `script` is the content of the file at `path`.
    pub fn load(path: &str, script: &[u8], inputs: &Inputs) -> Result<Self, FileError> {
        let font = Font::read(script, inputs.encoding).map_err(FileError::in_project(path))?;
        let mut pixel_count = 0;
        let with_picture = |layer: FontLayer| {
            let missing =
                || FileError::in_project(path)(Fault::MissingPicture(layer.image.clone()));
            let files =
                inputs.picture_at(paths::split(path).0, &layer.image).ok_or_else(missing)?;
            // All the glyphs may be in one long row, which never becomes a texture.
            let encoded = EncodedPicture::read(files, inputs, u32::MAX)?;
            pixel_count += encoded.pixel_count();
            let allowed = limits::at_most(limits::PIXELS, pixel_count, "pixels in a font");
            allowed.map_err(FileError::in_project(path))?;
            let mut picture = encoded.decode()?.pixels;
            for pixel in picture.pixels_mut() {
                for (channel, factor) in pixel.0.iter_mut().zip(layer.colour.unwrap_or([255; 3])) {
                    *channel = (u16::from(*channel) * u16::from(factor) / 255) as u8;
                }
            }
            Ok((layer, picture))
        };
        Ok(Self { layers: font.layers.into_iter().map(with_picture).collect::<Result<_, _>>()? })
    }
}
