use std::borrow::Cow;

use popcap::limits::{NESTING, at_most, check_string};
use popcap::{Cause, Error, Notes, Result, markup};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use crate::{RawFrame, RawLayer, RawReanim, limits};

pub(crate) fn read(text: &str, notes: &mut Notes) -> Result<RawReanim> {
    let mut reader = markup::reader(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parser = Parser { text, reader, notes, reanim: RawReanim::default(), longest: 0 };
    // The game's rate for a file that gives none.
    parser.reanim.fps = 12.0;
    let outcome = parser.file(0);
    outcome
        .map_err(|error| error.at_line(markup::line_at(text, parser.reader.buffer_position())))?;
    if parser.reanim.layers.is_empty() {
        let found = if text.contains("<Emitter") { "a particle system" } else { "other XML" };
        return Err(Cause::WrongKind { found, wanted: "an animation with a <track>" }.into());
    }
    Ok(parser.reanim)
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    notes: &'a mut Notes,
    reanim: RawReanim,
    longest: usize,
}

fn number(name: &str, value: &str) -> Result<f32> {
    let parsed = value.parse().or_else(|_| value.replacen(',', ".", 1).parse());
    let finite = parsed.ok().filter(|number: &f32| number.is_finite());
    finite.ok_or_else(|| Cause::bad_value(format!("<{name}>"), value, "a number").into())
}

fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// The one of `names` that `name` is, in any letter case.
fn known(names: &[&'static str], name: &str) -> Option<&'static str> {
    position(names, name).map(|index| names[index])
}

impl<'a> Parser<'a> {
    /// The next event, with the text that it was read from.
    fn event(&mut self) -> Result<(Event<'a>, &'a str)> {
        let start = self.reader.buffer_position() as usize;
        let event = self.reader.read_event().map_err(syntax)?;
        let source = self.text.get(start..self.reader.buffer_position() as usize);
        Ok((event, source.unwrap_or_default()))
    }

    /// The name of the next element within the present one, whose name is `parent` if it has one.
    fn child(&mut self, parent: Option<&str>) -> Result<Option<&'a str>> {
        loop {
            match (self.event()?, parent) {
                ((Event::Start(tag), source), _) => {
                    return Ok(Some(source.get(1..=tag.name().as_ref().len()).unwrap_or_default()));
                }
                ((Event::End(_), _), _) | ((Event::Eof, _), None) => return Ok(None),
                ((Event::Eof, _), Some(parent)) => return Err(cut_short(parent)),
                ((Event::Text(_), source), _) if !source.trim().is_empty() => {
                    self.ignore(format!("the stray text {:.20?}", source.trim()));
                }
                _ => {}
            }
        }
    }

    fn ignore(&mut self, what: String) {
        let (cause, offset) = (Cause::Ignored(what), self.reader.buffer_position());
        self.notes.add(cause, |note| note.at_line(markup::line_at(self.text, offset)));
    }

    /// The text up to the end of the element, trimmed and with runs of spaces collapsed.
    fn value(&mut self, name: &str) -> Result<Cow<'a, str>> {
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
                (Event::CData(data), _) => push(data.decode().map_err(syntax)?, &mut spaced)?,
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

    fn skip(&mut self, name: &str, depth: usize) -> Result<()> {
        at_most(NESTING, depth, "levels of elements")?;
        self.ignore(format!("the unknown element <{name:.40}>"));
        loop {
            match self.event()?.0 {
                Event::Start(_) => self.skip(name, depth + 1)?,
                Event::End(_) => return Ok(()),
                Event::Eof => return Err(cut_short(name)),
                _ => {}
            }
        }
    }

    /// At `depth` 0 the whole file; deeper, a root element that a tool has added.
    fn file(&mut self, depth: usize) -> Result<()> {
        at_most(NESTING, depth, "levels of elements")?;
        let mut is_first = true;
        while let Some(name) = self.child((depth > 0).then_some("root"))? {
            match known(&["fps", "track", "doScale"], name) {
                Some("fps") => self.reanim.fps = number(name, &self.value(name)?)?,
                Some("track") => self.track()?,
                Some("doScale") => {
                    let mode = self.value(name)?;
                    let truth = mode.eq_ignore_ascii_case("true").into();
                    self.reanim.xnb_scale = mode.parse().map_or(truth, |mode: i32| mode as u8);
                }
                _ if is_first => {
                    self.file(depth + 1)?;
                    if self.reanim.layers.is_empty() {
                        self.ignore(format!("the unknown element <{name:.40}>"));
                    }
                }
                _ => self.skip(name, depth)?,
            }
            is_first = self.reanim.layers.is_empty();
        }
        Ok(())
    }

    fn track(&mut self) -> Result<()> {
        let mut layer = RawLayer::default();
        let count = self.reanim.layers.len() + 1;
        limits::check_size(count, self.longest)?;
        while let Some(name) = self.child(Some("track"))? {
            match known(&["t", "name"], name) {
                Some("t") => {
                    let index = layer.frames.len();
                    self.longest = self.longest.max(index + 1);
                    let frame = limits::check_size(count, self.longest).and_then(|()| self.frame());
                    layer.frames.push(frame.map_err(|e| e.in_layer(&layer.name).in_frame(index))?);
                }
                Some("name") => layer.name = self.value(name)?.into_owned(),
                _ => self.skip(name, 1)?,
            }
        }
        self.reanim.layers.push(layer);
        Ok(())
    }

    fn frame(&mut self) -> Result<RawFrame> {
        let mut frame = RawFrame::default();
        while let Some(name) = self.child(Some("t"))? {
            if let Some(field) = position(&RawFrame::NUMBERS, name) {
                let value = self.value(name)?;
                frame.numbers[field] =
                    (!value.is_empty()).then(|| number(name, &value)).transpose()?;
            } else if let Some(field) = position(&RawFrame::WORDS, name) {
                frame.set_word(field, &self.value(name)?);
            } else if known(&["t", "track"], name).is_some() {
                return Err(
                    Cause::Unclosed { element: "t".into(), next: format!("<{name}>") }.into()
                );
            } else {
                self.skip(name, 2)?;
            }
        }
        Ok(frame)
    }
}

fn cut_short(element: &str) -> Error {
    Cause::CutShort(format!("<{element:.40}>")).into()
}

fn syntax(error: impl ToString) -> Cause {
    Cause::Syntax(error.to_string())
}
