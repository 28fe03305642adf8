//! One file of a pak.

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
