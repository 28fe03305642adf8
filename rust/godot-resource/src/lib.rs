//! Writes Godot's binary resources and scenes without the engine, so on any thread.
//!
//! The files say that they are format 6 from Godot 4.6. Godot reads every older format, so they
//! stay loadable when it raises its own. The same [`Document`] always gives the same bytes.

mod container;
mod document;
mod packed_scene;
mod value;

pub use document::Document;
pub use value::{Object, Properties, Value};
