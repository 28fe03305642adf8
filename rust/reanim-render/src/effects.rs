//! Particles as sprites.

use particles::simulation::System;
use particles::{Effect, Flag};
use reanim_bake::effects::ResolvedEffect;

use crate::Sprite;

/// What `system`, which runs the emitters of `resolved`, shows now.
pub fn particle_sprites<'a>(resolved: &'a ResolvedEffect, system: &System) -> Vec<Sprite<'a>> {
    let mut sprites = Vec::new();
    let Effect::System(emitters) = &resolved.effect else { return sprites };
    system.each_shown(|shown| {
        let emitter = &emitters[shown.pictured_by];
        let Some(sheet) = resolved.sheets.get(&emitter.image) else { return };
        let ([corner, size], transform) = shown.look.place(emitter, sheet.cel_size.as_vec2());
        sprites.push(Sprite {
            picture: (!emitter.has(Flag::FullScreen)).then(|| &resolved.images[sheet.index]),
            corner: sheet.corner(emitter, shown.look.frame).saturating_add(corner.as_uvec2()),
            size: size.as_uvec2(),
            transform,
            colour: shown.look.colour,
            is_additive: emitter.has(Flag::Additive),
        });
    });
    sprites
}
