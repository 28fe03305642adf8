//! `.reanim.json`, in PopStudio's shape and in Twinning's.

mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::{write_popstudio, write_twinning};
