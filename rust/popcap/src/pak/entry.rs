//! One file of a pak.

use crate::{Cause, Result};

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// With `/`. It is relative and has no `..`, drive or device in it.
    pub name: String,
    /// In bytes, once extracted.
    pub size: u64,
    pub(super) offset: u64,
    pub(super) stored_size: u64,
    pub(super) storage: Storage,
    /// Every stored byte is XORed with it.
    pub(super) key: u8,
    /// The CRC-32 of the extracted bytes, if the pak has it.
    pub(super) checksum: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Plain,
    Zlib,
    Deflate,
}

/// Windows reads more names as something other than a file than other systems do.
pub(super) fn safe_name(name: &str) -> Result<String> {
    let parts: Vec<_> = name.split(['\\', '/']).filter(|part| *part != ".").collect();
    let is_unsafe = |part: &&str| {
        let stem = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let numbered = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        part.trim_end_matches(['.', ' ']).is_empty()
            || part.contains(|c: char| c == ':' || c.is_control())
            || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
            || (["com", "lpt"].contains(&numbered) && stem.len() == 4)
    };
    if parts.is_empty() || parts.iter().any(is_unsafe) {
        return Err(Cause::UnsafeName(name.to_owned()).into());
    }
    Ok(parts.join("/"))
}
