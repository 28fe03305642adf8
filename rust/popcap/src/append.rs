//! The pieces that compiled files are written in.

use byteorder::ByteOrder;

use crate::{Encoding, Result};

/// Appends `size` zeros and returns them.
pub fn record(out: &mut Vec<u8>, size: usize) -> &mut [u8] {
    let start = out.len();
    out.resize(start + size, 0);
    &mut out[start..]
}

/// Appends a count of bytes, and the bytes.
pub fn string<Order: ByteOrder>(out: &mut Vec<u8>, text: &str, encoding: Encoding) -> Result<()> {
    let bytes = if text.is_empty() { Default::default() } else { encoding.encode(text)? };
    Order::write_u32(record(out, 4), bytes.len() as u32);
    out.extend_from_slice(&bytes);
    Ok(())
}
