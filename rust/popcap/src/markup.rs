//! PopCap's XML, which is looser than the standard.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::{Cause, Error, Result};

pub fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader
}

pub fn line_at(text: &str, offset: u64) -> usize {
    1 + text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count()
}

pub(crate) struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.0.name().as_ref().eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.html_attributes();
        let found = (attributes.with_checks(false).flatten())
            .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name))?;
        let raw = found.value;
        Some(quick_xml::escape::unescape(&raw).unwrap_or(Cow::Borrowed(&raw)).trim().to_owned())
    }
}

/// Visits each opening tag of a file whose meaning is all in attributes, with its offset.
pub(crate) fn each_tag(text: &str, mut visit: impl FnMut(&Tag, u64) -> Result<()>) -> Result<()> {
    let mut reader = reader(text);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let offset = reader.buffer_position();
                visit(&Tag(tag), offset).map_err(|error| error.at_line(line_at(text, offset)))?;
            }
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => {
                let line = line_at(text, reader.error_position());
                return Err(Error::new(Cause::Syntax(error.to_string())).at_line(line));
            }
        }
    }
}
