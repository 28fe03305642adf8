//! Draws characters and effects in software, which also works where Godot cannot render.
//!
//! A [`Subject`] is a file with all that it refers to. A shot is one of its clips, timed and
//! framed, and [`Format::render`] turns that into files. Everything is drawn as [`Sprite`]s.

mod canvas;
mod characters;
mod effects;
mod error;
mod formats;
mod gif_frame;
mod shot;
mod subject;
mod thumbnail;

pub use canvas::{Canvas, Sprite};
pub use effects::particle_sprites;
pub use error::Error;
pub use formats::Format;
pub use shot::Request;
pub use subject::Subject;
pub use thumbnail::{character_thumbnail, effect_thumbnail};
