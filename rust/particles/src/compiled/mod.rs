//! `.xml.compiled` and `.trail.compiled`: dumps of the game's structs, usually inside a wrapper.

mod layout;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
