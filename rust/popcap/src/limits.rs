//! Sizes past which input is refused. docs/formats.md sets them beside the largest real files.

use crate::{Cause, Result};

/// A file, as stored and after inflating.
pub const BYTES: usize = 128 << 20;
/// A name, an id or a line of text.
pub const STRING_BYTES: usize = 4096;
/// The width or height of a picture.
pub const PICTURE_SIDE: u32 = 4096;
/// All the pictures of one import together.
pub const PIXELS: usize = 64 << 20;
pub const PAK_ENTRIES: usize = 100_000;
/// All the files of a pak together, after inflating.
pub const PAK_BYTES: usize = u32::MAX as usize;
/// Elements within elements, and attachers within attachers.
pub const NESTING: usize = 16;

pub fn at_most(limit: usize, count: usize, what: &'static str) -> Result<usize> {
    if count > limit {
        return Err(Cause::PastLimit { what, count, limit }.into());
    }
    Ok(count)
}

pub fn check_string(text: &str) -> Result<()> {
    at_most(STRING_BYTES, text.len(), "bytes in a string").map(drop)
}
