use super::column::Column;
use super::{Layout, baked, changes, sprites, table};
use crate::atlas::Atlas;
use crate::character::Character;
use crate::{Problem, Settings, Warning};

/// The character's pictures move into the layout's atlas.
pub fn lay_out(
    character: &mut Character,
    settings: &Settings,
    warnings: &mut Vec<Warning>,
) -> Layout {
    let border = Atlas::border(settings.mipmaps);
    let images = std::mem::take(&mut character.pictures.images);
    let baked_side = settings.baked.then(|| Atlas::side_for(&images, border, baked::MOST_PAGES));
    if baked_side == Some(None) {
        warnings.push(Warning::setting("layout", Problem::TooManyPagesToBake));
    }
    let baked_side = baked_side.flatten();

    let column = |layer| Column::new(character, layer, settings.origin);
    let columns: Vec<_> = character.layers.iter().map(column).collect();
    let mut layout = Layout {
        atlas: Atlas::pack(images, border, baked_side.unwrap_or(Atlas::PAGE_SIDE)),
        key_table: table::keys(&columns, character.reanim.frame_count()),
        ..Layout::default()
    };
    match baked_side {
        Some(_) => baked::lay_out(&mut layout, character, &columns, settings.origin),
        None => sprites::lay_out(&mut layout, character, &columns),
    }
    let (frame_count, has_sprites) = (character.reanim.frame_count(), layout.baked.is_none());
    layout.changes = changes::find(&columns, &layout.tracks, frame_count, has_sprites);
    layout
}
