//! Draws characters and effects in software, which also works where Godot cannot render.

mod canvas;
mod characters;
mod effects;
mod thumbnail;

pub use canvas::{Canvas, Sprite};
pub use effects::particle_sprites;
pub use thumbnail::{character_thumbnail, effect_thumbnail};
