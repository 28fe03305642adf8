//! Draws lines of text in the game's bitmap fonts, so that they can go into the atlas.

use game_folder::BitmapFont;

use super::{Cue, PictureId, Pictures};

/// Adds the line to `pictures`, placed to be centred with its baseline one ascent down. `None` if
/// the font lacks a letter or the line is too large.
pub(super) fn draw(font: &BitmapFont, text: &str, pictures: &mut Pictures) -> Option<Cue> {
    let line = font.draw(text, |pixel_count| pictures.loader.make_room(pixel_count).is_ok())?;
    pictures.images.push(line.picture);
    let corner = [line.corner[0] as f32 - line.width as f32 / 2.0, line.corner[1] as f32];
    Some(Cue::Lettering(PictureId(pictures.images.len() - 1), corner))
}
