//! The optional envelope of a compiled file: a magic number, the inflated size, and a zlib stream.

use std::borrow::Cow;
use std::io::{Read, Write};

use byteorder::{BigEndian, ByteOrder, LittleEndian};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::{Cause, Cursor, Error, Result, limits};

const MAGIC: u32 = 0xDEAD_FED4;
const RESODDED_MAGIC: &[u8] = b"1FDC";

/// ResoddedFramework has its own wrapper, and its own layouts inside it.
pub fn is_resodded(bytes: &[u8]) -> bool {
    bytes.starts_with(RESODDED_MAGIC)
}

/// The bytes as they are, if they have no wrapper.
pub fn unwrap(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let (stated, stream_start) = if is_resodded(bytes) {
        let start = Cursor::<LittleEndian>::at(bytes, 8).count(limits::BYTES, "bytes")?;
        (stated_size::<LittleEndian>(bytes, 4)?, start)
    } else if let Some(rest) = bytes.strip_prefix(&MAGIC.to_le_bytes()) {
        let word = if rest.starts_with(&[0; 4]) { 8 } else { 4 };
        (stated_size::<LittleEndian>(bytes, word)?, 2 * word)
    } else if bytes.starts_with(&MAGIC.to_be_bytes()) {
        (stated_size::<BigEndian>(bytes, 4)?, 8)
    } else {
        return Ok(Cow::Borrowed(bytes));
    };

    // The buffer grows with the data, never from the stated size, and stops just past it.
    let mut inflated = Vec::new();
    let compressed = bytes.get(stream_start..).unwrap_or_default();
    let mut stream = ZlibDecoder::new(compressed).take(stated as u64 + 1);
    let cause = match stream.read_to_end(&mut inflated) {
        Ok(size) if size == stated => return Ok(Cow::Owned(inflated)),
        Ok(_) => Cause::WrongSize { stated },
        Err(error) => Cause::of_io(&error, "the compressed data"),
    };
    Err(Error::new(cause).at_offset(stream_start + stream.get_ref().total_in() as usize))
}

fn stated_size<Order: ByteOrder>(bytes: &[u8], at: usize) -> Result<usize> {
    Cursor::<Order>::at(bytes, at).count(limits::BYTES, "inflated bytes")
}

/// `word` is the width in bytes of the magic number and of the size.
pub fn wrap<Order: ByteOrder>(body: &[u8], word: usize) -> Vec<u8> {
    let mut header = vec![0; 2 * word];
    Order::write_u32(&mut header, MAGIC);
    Order::write_u32(&mut header[word..], body.len() as u32);
    deflate_after(header, body)
}

pub fn wrap_resodded(body: &[u8]) -> Vec<u8> {
    let [size, stream_start] = [body.len() as u32, 12].map(u32::to_le_bytes);
    deflate_after([RESODDED_MAGIC, &size, &stream_start].concat(), body)
}

fn deflate_after(header: Vec<u8>, body: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(header, Compression::new(3));
    encoder.write_all(body).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}
