//! PopCap's XML, which is looser than the standard.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::{Error, Result};

/// UTF-8, unless a byte order mark says otherwise.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Like [`decode`], but refuses what it would garble.
pub(crate) fn decode_exactly(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, garbled) = encoding_rs::UTF_8.decode(bytes);
    match garbled.then(|| text.find('\u{fffd}')).flatten().or_else(|| text.find('\0')) {
        Some(offset) => {
            Err(error_at(&text, offset as u64, "this is not UTF-8; save the file as UTF-8"))
        }
        None => Ok(text),
    }
}

pub(crate) fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader
}

pub(crate) fn line_at(text: &str, offset: u64) -> usize {
    1 + text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count()
}

fn error_at(text: &str, offset: u64, cause: impl std::fmt::Display) -> Error {
    Error::new(cause).at_line(line_at(text, offset))
}

pub(crate) struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.0.name().as_ref().eq_ignore_ascii_case(name.as_bytes())
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.html_attributes();
        let found = (attributes.with_checks(false).flatten())
            .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
        let raw = String::from_utf8_lossy(&found.value);
        Some(quick_xml::escape::unescape(&raw).unwrap_or(Cow::Borrowed(&raw)).trim().to_owned())
    }
}

/// Visits each opening tag of a file whose meaning is all in attributes.
pub(crate) fn each_tag(
    bytes: &[u8],
    mut visit: impl FnMut(&Tag) -> std::result::Result<(), String>,
) -> Result<()> {
    let text = decode(bytes);
    let mut reader = reader(&text);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(&Tag(tag))
                .map_err(|cause| error_at(&text, reader.buffer_position(), cause))?,
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(cause) => return Err(error_at(&text, reader.error_position(), cause)),
        }
    }
}
