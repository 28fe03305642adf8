//! Small pictures for the FileSystem dock. Each is a PNG, or `None` if nothing is drawn.

use glam::{Affine2, UVec2, Vec2, Vec4};
use particles::Effect;
use particles::simulation::System;
use reanim_bake::character::Character;
use reanim_bake::effects::ResolvedEffect;
use reanim_bake::png_bytes;

use crate::characters::sprites_at_rest;
use crate::{Canvas, Sprite, particle_sprites};

const SIDE: u32 = 128;
/// An effect's thumbnail is chosen among its first ticks, up to this one.
const TICKS_TRIED: u32 = 60;
const TICKS_BETWEEN_TRIES: u32 = 5;

/// The pose at rest, in its first look.
pub fn character_thumbnail(character: &Character) -> Option<Vec<u8>> {
    thumbnail(&sprites_at_rest(
        character,
        character.looks.first().map_or(&Default::default(), |(_, look)| look),
    ))
}

/// The early moment at which it covers most. For a trail, or if nothing shows so soon, its picture.
pub fn effect_thumbnail(resolved: &ResolvedEffect) -> Option<Vec<u8>> {
    let picture =
        || thumbnail(&[Sprite::whole(resolved.images.first()?, Affine2::IDENTITY, Vec4::ONE)]);
    fullest_moment(resolved).and_then(|sprites| thumbnail(&sprites)).or_else(picture)
}

fn fullest_moment(resolved: &ResolvedEffect) -> Option<Vec<Sprite<'_>>> {
    let Effect::System(emitters) = &resolved.effect else { return None };
    let mut system = System::new(emitters, 0).ok()?;
    let mut moments = Vec::new();
    for tick in 0..=TICKS_TRIED {
        if tick % TICKS_BETWEEN_TRIES == 0 {
            let mut sprites = particle_sprites(resolved, &system);
            sprites.retain(|sprite| sprite.picture.is_some());
            moments.push(sprites);
        }
        system.step().ok()?;
    }
    let area = |it: &Sprite| {
        it.size.as_vec2().element_product() * it.transform.matrix2.determinant().abs()
    };
    let cover =
        |sprites: &[Sprite]| sprites.iter().map(|it| area(it) * it.colour.w.min(1.0)).sum::<f32>();
    moments.into_iter().max_by(|a, b| cover(a).total_cmp(&cover(b)))
}

fn thumbnail(sprites: &[Sprite]) -> Option<Vec<u8>> {
    let [low, high] = Sprite::bounds(sprites)?;
    let zoom = SIDE as f32 / (high - low).max_element().max(1.0);
    let centring = SIDE as f32 / 2.0 - low.midpoint(high) * zoom;
    let view = Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, centring);
    let mut canvas = Canvas::new(UVec2::splat(SIDE), view, [0; 4]);
    sprites.iter().for_each(|sprite| canvas.draw(sprite));
    png_bytes(&canvas.into_image()).ok()
}
