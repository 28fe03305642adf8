//! Draws characters in software, which also works where Godot cannot render.

mod thumbnail;

pub use thumbnail::thumbnail;
