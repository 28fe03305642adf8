//! Draws lines of text in the game's bitmap fonts, so that they can go into the atlas.

use game_folder::BitmapFont;
use image::{RgbaImage, imageops};

use super::{Cue, PictureId, Pictures};

/// Adds the line to `pictures`, placed to be centred with its baseline one ascent down. `None` if
/// the font lacks a letter or the line is too large.
pub(super) fn draw(font: &BitmapFont, text: &str, pictures: &mut Pictures) -> Option<Cue> {
    let ascent = font.layers.iter().map(|(layer, _)| layer.ascent).max()?;
    let (mut glyphs, mut pen) = (Vec::new(), 0);
    for (letter, next) in text.chars().zip(text.chars().skip(1).chain(['\0'])) {
        let mut advance = None;
        for (depth, (layer, picture)) in font.layers.iter().enumerate() {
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
    if size.0.min(size.1) == 0 || size.0.max(size.1) > popcap::limits::PICTURE_SIDE {
        return None;
    }
    pictures.make_room(size.0 as usize * size.1 as usize).ok()?;
    let mut line = RgbaImage::new(size.0, size.1);
    glyphs.sort_by_key(|(depth, ..)| *depth);
    for (_, [x, y], glyph) in glyphs {
        imageops::overlay(&mut line, &*glyph, (x - low[0]).into(), (y - low[1]).into());
    }
    pictures.images.push(line);
    let corner = [low[0] as f32 - pen as f32 / 2.0, low[1] as f32];
    Some(Cue::Lettering(PictureId(pictures.images.len() - 1), corner))
}
