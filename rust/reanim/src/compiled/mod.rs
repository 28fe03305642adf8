//! `.reanim.compiled`: a dump of the game's structs, usually inside a zlib wrapper.

mod layout;
mod read;
mod wrapper;
mod write;

pub(crate) use layout::Layout;
pub(crate) use read::read;
pub(crate) use write::write;

/// How a compiled file says that a number is not set.
const UNSET: f32 = -10000.0;
