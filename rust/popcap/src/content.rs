//! What a file is, by its first bytes.

use crate::limits::{BYTES, at_most};
use crate::{Cause, Encoding, Result, pak};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content {
    Xnb,
    Xml,
    Json,
    Compiled,
}

impl Content {
    /// Fails for a file that can be neither an animation nor an effect.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        at_most(BYTES, bytes.len(), "bytes")?;
        let start = Encoding::default().decode_file_lossily(&bytes[..bytes.len().min(4096)]);
        match start.trim_start() {
            _ if bytes.starts_with(b"XNB") => Ok(Self::Xnb),
            start if start.starts_with('<') => Ok(Self::Xml),
            start if start.starts_with('{') => Ok(Self::Json),
            "" => Err(Cause::Empty.into()),
            start if start.starts_with("version https://git-lfs") => Err(Cause::LfsPointer.into()),
            _ if pak::is_pak(bytes) => Err(Cause::IsPak.into()),
            _ => Ok(Self::Compiled),
        }
    }
}
