//! The optional envelope: a magic number, the inflated size, and a zlib stream.

use std::borrow::Cow;
use std::io::{ErrorKind, Read, Write};

use byteorder::{BigEndian, ByteOrder, LittleEndian};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::cursor::Cursor;
use crate::{Error, Result, limits};

const MAGIC: u32 = 0xDEAD_FED4;

pub(super) fn unwrap(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    if let Some(rest) = bytes.strip_prefix(&MAGIC.to_le_bytes()) {
        let word = if rest.starts_with(&[0; 4]) { 8 } else { 4 };
        inflate::<LittleEndian>(bytes, word).map(Cow::Owned)
    } else if bytes.starts_with(&MAGIC.to_be_bytes()) {
        inflate::<BigEndian>(bytes, 4).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(bytes))
    }
}

/// `word` is the width of the magic number and of the size.
fn inflate<Order: ByteOrder>(bytes: &[u8], word: usize) -> Result<Vec<u8>> {
    let mut cursor = Cursor::<Order>::at(bytes, word);
    let stated = cursor.count(limits::BYTES, "inflated bytes")?;
    cursor.take(word - 4, "the wrapper")?;

    // The buffer grows with the data, never from the stated size, and stops just past it.
    let mut inflated = Vec::new();
    let mut stream = ZlibDecoder::new(&bytes[cursor.offset..]).take(stated as u64 + 1);
    let cause = match stream.read_to_end(&mut inflated) {
        Ok(size) if size == stated => return Ok(inflated),
        Ok(size) if size > stated => {
            format!("wrong size: it inflates past the {stated} bytes stated")
        }
        Ok(size) => format!("wrong size: it inflates to {size} bytes, not the {stated} stated"),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            "the compressed data is cut short, as by an unfinished download".to_owned()
        }
        Err(error) => format!("the compressed data is damaged ({error})"),
    };
    Err(Error::new(cause).at_offset(cursor.offset + stream.get_ref().total_in() as usize))
}

pub(super) fn wrap<Order: ByteOrder>(body: &[u8], word: usize) -> Vec<u8> {
    let mut header = vec![0; 2 * word];
    Order::write_u32(&mut header, MAGIC);
    Order::write_u32(&mut header[word..], body.len() as u32);
    let mut encoder = ZlibEncoder::new(header, Compression::new(3));
    encoder.write_all(body).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}
