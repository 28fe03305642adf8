//! Draws lines of text in the game's bitmap fonts, so that they can go into the atlas.

use image::{RgbaImage, imageops};
use reanim::font::{Font, FontLayer};

use super::{Pictures, decode};
use crate::inputs::Inputs;

pub(crate) struct Lettering {
    layers: Vec<(FontLayer, RgbaImage)>,
}

impl Lettering {
    /// `None` if the project has no such font.
    pub fn load(id: &str, inputs: &Inputs, pictures: &Pictures) -> Option<Result<Self, String>> {
        let path = inputs.font(id)?;
        let with_picture = |layer: FontLayer| {
            let files = inputs.picture_beside(&path, &layer.image);
            // All the glyphs are in one long row, which never becomes a texture.
            let columns = decode::combine(&layer.image, files, inputs, &pictures.budget, u32::MAX);
            let mut picture = columns.map_err(|warning| warning.to_string())?.remove(0);
            for pixel in picture.pixels_mut() {
                for (channel, factor) in pixel.0.iter_mut().zip(layer.colour.unwrap_or([255; 3])) {
                    *channel = (u16::from(*channel) * u16::from(factor) / 255) as u8;
                }
            }
            Ok((layer, picture))
        };
        let layers = inputs.read(&path).and_then(|bytes| {
            let font = Font::read(&bytes).map_err(|error| error.to_string())?;
            font.layers.into_iter().map(with_picture).collect()
        });
        Some(layers.map(|layers| Self { layers }).map_err(|cause| format!("res://{path}: {cause}")))
    }

    /// Adds the line to `pictures`, and gives its index and where its corner goes for it to be
    /// centred with its baseline one ascent down. `None` if it lacks a letter or is too large.
    pub fn draw(&self, text: &str, pictures: &mut Pictures) -> Option<(usize, [f32; 2])> {
        let ascent = self.layers.iter().map(|(layer, _)| layer.ascent).max()?;
        let (mut glyphs, mut pen) = (Vec::new(), 0);
        for (letter, next) in text.chars().zip(text.chars().skip(1).chain(['\0'])) {
            let mut advance = None;
            for (depth, (layer, picture)) in self.layers.iter().enumerate() {
                let Some(glyph) = layer.glyphs.get(&letter) else { continue };
                let [x, y, width, height] = glyph.rectangle.map(|value| value.max(0) as u32);
                let corner = [pen + glyph.offset[0], ascent - layer.ascent + glyph.offset[1]];
                glyphs.push((depth, corner, imageops::crop_imm(picture, x, y, width, height)));
                let kerning = layer.kerning.get(&(letter, next)).unwrap_or(&0);
                advance = advance.max(Some(glyph.advance + kerning));
            }
            pen += advance?;
        }

        let low = [0, 1].map(|axis| glyphs.iter().map(|glyph| glyph.1[axis]).min().unwrap_or(0));
        let extents = glyphs.iter().map(|(_, [x, y], glyph)| {
            let (width, height) = image::GenericImageView::dimensions(&**glyph);
            ((x - low[0]) as u32 + width, (y - low[1]) as u32 + height)
        });
        let size = extents.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
        pictures.budget.spend(size, reanim::limits::PICTURE_SIDE).ok()?;
        let mut line = RgbaImage::new(size.0, size.1);
        glyphs.sort_by_key(|(depth, ..)| *depth);
        for (_, [x, y], glyph) in glyphs {
            imageops::overlay(&mut line, &*glyph, (x - low[0]).into(), (y - low[1]).into());
        }
        pictures.images.push(line);
        Some((pictures.images.len() - 1, [low[0] as f32 - pen as f32 / 2.0, low[1] as f32]))
    }
}
