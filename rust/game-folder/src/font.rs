//! A font's script together with its pictures.

use image::{GenericImageView, RgbaImage, imageops};
use popcap::font::{Font, FontLayer};
use popcap::limits;

use crate::{EncodedPicture, Fault, FileError, Inputs, paths};

pub struct BitmapFont {
    pub metrics: Font,
    /// For each layer, in the layer's colour.
    pictures: Vec<RgbaImage>,
}

/// Some text as the game draws it.
pub struct Lettering {
    pub picture: RgbaImage,
    /// The picture's top left, from the start of the line one ascent above the baseline.
    pub corner: [i32; 2],
    pub width: i32,
}

impl BitmapFont {
    /// `script` is the content of the file at `path`.
    pub fn load(path: &str, script: &[u8], inputs: &Inputs) -> Result<Self, FileError> {
        let font = Font::read(script, inputs.encoding).map_err(FileError::in_project(path))?;
        let mut pixel_count = 0;
        let with_picture = |layer: &FontLayer| {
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
            Ok(picture)
        };
        let pictures = font.layers.iter().map(with_picture).collect::<Result<_, _>>()?;
        Ok(Self { metrics: font, pictures })
    }

    /// `None` if the font lacks a letter, if nothing shows, if the text is too large, or if
    /// `has_room` refuses that many pixels.
    pub fn draw(&self, text: &str, has_room: impl FnOnce(usize) -> bool) -> Option<Lettering> {
        let (font, mut glyphs, mut pen) = (&self.metrics, Vec::new(), 0);
        let ascent = font.ascent();
        for (letter, next) in text.chars().zip(text.chars().skip(1).map(Some).chain([None])) {
            for (depth, (layer, picture)) in font.layers.iter().zip(&self.pictures).enumerate() {
                let Some(glyph) = layer.glyphs.get(&font.drawn_as(letter)) else { continue };
                let [x, y, width, height] = glyph.rectangle.map(|value| value.max(0) as u32);
                let origin = [pen, ascent - layer.ascent];
                let corner =
                    [0, 1].map(|axis| origin[axis] + layer.offset[axis] + glyph.offset[axis]);
                glyphs.push((depth, corner, imageops::crop_imm(picture, x, y, width, height)));
            }
            pen += font.advance(letter, next)?;
        }

        let corner = [0, 1].map(|axis| glyphs.iter().map(|glyph| glyph.1[axis]).min().unwrap_or(0));
        let extents = glyphs.iter().map(|(_, [x, y], glyph)| {
            ((x - corner[0]) as u32 + glyph.width(), (y - corner[1]) as u32 + glyph.height())
        });
        let (width, height) = extents.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
        let fits = width.min(height) > 0 && width.max(height) <= limits::PICTURE_SIDE;
        // Glyphs can lie on top of each other, so the picture's size does not bound the work.
        let areas =
            glyphs.iter().map(|(.., glyph)| glyph.width() as usize * glyph.height() as usize);
        if !(fits
            && areas.sum::<usize>() <= limits::PIXELS
            && has_room(width as usize * height as usize))
        {
            return None;
        }
        let mut picture = RgbaImage::new(width, height);
        glyphs.sort_by_key(|(depth, ..)| *depth);
        for (_, [x, y], glyph) in glyphs {
            imageops::overlay(
                &mut picture,
                &*glyph,
                (x - corner[0]).into(),
                (y - corner[1]).into(),
            );
        }
        Some(Lettering { picture, corner, width: pen })
    }
}
