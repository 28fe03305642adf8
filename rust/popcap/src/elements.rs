//! XML whose meaning is in elements and their text, read one element at a time.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use crate::limits::{NESTING, at_most, check_string};
use crate::suggest::did_you_mean;
use crate::{Cause, Error, Notes, Result, markup, quoted};

pub struct Elements<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    notes: &'a mut Notes,
}

impl<'a> Elements<'a> {
    /// An error from `parse` gets the line that it had reached.
    pub fn read<T>(
        text: &'a str,
        notes: &'a mut Notes,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut reader = markup::reader(text);
        reader.config_mut().expand_empty_elements = true;
        let mut elements = Self { text, reader, notes };
        let outcome = parse(&mut elements);
        outcome.map_err(|error| {
            error.at_line(markup::line_at(text, elements.reader.buffer_position()))
        })
    }

    /// The next event, with the text that it was read from.
    fn event(&mut self) -> Result<(Event<'a>, &'a str)> {
        let start = self.reader.buffer_position() as usize;
        let event = self.reader.read_event().map_err(syntax)?;
        let source = self.text.get(start..self.reader.buffer_position() as usize);
        Ok((event, source.unwrap_or_default()))
    }

    /// The name of the next element within the present one, or `None` at its end. `parent` names
    /// the present one for an error, and is `None` at the top of the file.
    pub fn child(&mut self, parent: Option<&str>) -> Result<Option<&'a str>> {
        loop {
            match (self.event()?, parent) {
                ((Event::Start(tag), source), _) => {
                    return Ok(Some(source.get(1..=tag.name().as_ref().len()).unwrap_or_default()));
                }
                ((Event::End(_), _), _) | ((Event::Eof, _), None) => return Ok(None),
                ((Event::Eof, _), Some(parent)) => return Err(cut_short(parent)),
                ((Event::Text(_), source), _) if !source.trim().is_empty() => {
                    self.ignore(format!("the stray text {}", quoted(source.trim())));
                }
                _ => {}
            }
        }
    }

    /// Notes that `what` is ignored.
    pub fn ignore(&mut self, what: String) {
        self.note(Cause::Ignored(what));
    }

    pub fn note(&mut self, cause: Cause) {
        let offset = self.reader.buffer_position();
        self.notes.add(cause, |note| note.at_line(markup::line_at(self.text, offset)));
    }

    /// The text up to the end of the element, trimmed and with runs of spaces collapsed.
    pub fn value(&mut self, name: &str) -> Result<Cow<'a, str>> {
        let (mut value, mut spaced) = (Cow::Borrowed(""), false);
        let mut push = |piece: Cow<'a, str>, spaced: &mut bool| {
            if value.is_empty() {
                value = piece;
            } else {
                value.to_mut().extend([if *spaced { " " } else { "" }, &piece]);
            }
            *spaced = false;
            check_string(&value)
        };
        loop {
            match self.event()? {
                (Event::Text(_), source) => {
                    for (index, word) in source.split(|c: char| c.is_ascii_whitespace()).enumerate()
                    {
                        spaced |= index > 0;
                        if !word.is_empty() {
                            push(word.into(), &mut spaced)?;
                        }
                    }
                }
                (Event::GeneralRef(_), source) => {
                    push(unescape(source).unwrap_or(source.into()), &mut spaced)?;
                }
                (Event::CData(data), _) => push(data.into_inner(), &mut spaced)?,
                (Event::Start(_), source) => {
                    return Err(
                        Cause::Unclosed { element: name.into(), next: source.into() }.into()
                    );
                }
                (Event::End(_), _) => return Ok(value),
                (Event::Eof, _) => return Err(cut_short(name)),
                _ => {}
            }
        }
    }

    /// Passes over the rest of the unknown element `name`, which lies within `depth` others.
    pub fn skip(&mut self, name: &str, depth: usize) -> Result<()> {
        self.skip_misspelt(name, depth, [])
    }

    /// Like [`Self::skip`], and suggests the nearest of `known`.
    pub fn skip_misspelt(
        &mut self,
        name: &str,
        depth: usize,
        known: impl IntoIterator<Item = String>,
    ) -> Result<()> {
        let is_about_it = |note: &Error| matches!(&note.cause, Cause::UnknownElement { name: noted, .. } if noted == name);
        // Finding a suggestion takes time, so it is done only for a note that will be kept.
        if !self.notes.is_full() && !self.notes.0.iter().any(is_about_it) {
            let suggestion = did_you_mean(name, known);
            self.note(Cause::UnknownElement { name: name.into(), suggestion });
        }
        let mut open = 1;
        while open > 0 {
            at_most(NESTING, depth + open - 1, "levels of elements")?;
            match self.event()?.0 {
                Event::Start(_) => open += 1,
                Event::End(_) => open -= 1,
                Event::Eof => return Err(cut_short(name)),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The value of the element `name`, which may have a decimal comma.
pub fn number(name: &str, value: &str) -> Result<f32> {
    let parsed = value.parse().or_else(|_| value.replacen(',', ".", 1).parse());
    let finite = parsed.ok().filter(|number: &f32| number.is_finite());
    finite.ok_or_else(|| Cause::bad_value(format!("<{name}>"), value, "a number").into())
}

/// Reading trims and collapses spaces, so those that it would lose are written as references.
pub fn escaped(text: &str) -> String {
    let text = quick_xml::escape::partial_escape(text);
    let mut out = String::new();
    for (index, letter) in text.char_indices() {
        let is_lone_space =
            letter == ' ' && index > 0 && index + 1 < text.len() && !out.ends_with(' ');
        if letter.is_ascii_whitespace() && !is_lone_space {
            out += &format!("&#{};", u32::from(letter));
        } else {
            out.push(letter);
        }
    }
    out
}

fn cut_short(element: &str) -> Error {
    Cause::CutShort(format!("<{element:.40}>")).into()
}

fn syntax(error: impl ToString) -> Cause {
    Cause::Syntax(error.to_string())
}
