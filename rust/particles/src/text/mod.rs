//! The game's `particles/*.xml` and `*.trail`: XML with no root.

mod read;
mod track;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
