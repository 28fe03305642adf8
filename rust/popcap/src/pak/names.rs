//! From the names in a pak to paths that can be extracted.

use std::collections::HashMap;

use crate::{Cause, Encoding, Error, Result};

/// The names read so far, each with its bytes.
#[derive(Default)]
pub(super) struct Names(HashMap<String, Vec<u8>>);

impl Names {
    /// Some encodings have two codes for one letter, and one file would then replace another.
    pub fn decode(&mut self, bytes: &[u8], encoding: Encoding) -> Result<String> {
        let name = encoding.decode(bytes).map_err(|error| error.in_entry(bytes))?.into_owned();
        if !bytes.is_ascii() && self.0.entry(name.clone()).or_insert(bytes.to_vec()) != bytes {
            return Err(Error::new(Cause::SameName(name)).in_entry(bytes));
        }
        Ok(name)
    }
}

/// The name with `/`. Fails for one that leads out of its folder or to a device. The rules are
/// those of Windows on every system, as they are the strictest.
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
