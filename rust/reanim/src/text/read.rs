use popcap::elements::{Elements, number};
use popcap::limits::{NESTING, at_most};
use popcap::{Cause, Notes, Result};

use crate::{RawFrame, RawLayer, RawReanim, limits};

pub(crate) fn read(text: &str, notes: &mut Notes) -> Result<RawReanim> {
    let reanim = Elements::read(text, notes, |elements| {
        let reanim = RawReanim { fps: RawReanim::DEFAULT_FPS, ..RawReanim::default() };
        let mut parser = Parser { elements, reanim, longest: 0 };
        parser.file(0).map(|()| parser.reanim)
    })?;
    if reanim.layers.is_empty() {
        let found = if text.contains("<Emitter") { "a particle system" } else { "other XML" };
        return Err(Cause::WrongKind { found, wanted: "an animation with a <track>" }.into());
    }
    Ok(reanim)
}

struct Parser<'a, 'text> {
    elements: &'a mut Elements<'text>,
    reanim: RawReanim,
    longest: usize,
}

fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// The one of `names` that `name` is, in any letter case.
fn known(names: &[&'static str], name: &str) -> Option<&'static str> {
    position(names, name).map(|index| names[index])
}

impl Parser<'_, '_> {
    /// At `depth` 0 the whole file; deeper, a root element that a tool has added.
    fn file(&mut self, depth: usize) -> Result<()> {
        at_most(NESTING, depth, "levels of elements")?;
        let mut may_be_root = true;
        while let Some(name) = self.elements.child((depth > 0).then_some("root"))? {
            match known(&["fps", "track", "doScale"], name) {
                Some("fps") => self.reanim.fps = number(name, &self.elements.value(name)?)?,
                Some("track") => self.track()?,
                Some("doScale") => {
                    let mode = self.elements.value(name)?;
                    let truth = mode.eq_ignore_ascii_case("true").into();
                    self.reanim.xnb_scale = mode.parse().map_or(truth, |mode: i32| mode as u8);
                }
                _ if may_be_root => {
                    self.file(depth + 1)?;
                    if self.reanim.layers.is_empty() {
                        self.elements.ignore(format!("the unknown element <{name:.40}>"));
                    }
                }
                _ => self.elements.skip(name, depth)?,
            }
            may_be_root = self.reanim.layers.is_empty();
        }
        Ok(())
    }

    fn track(&mut self) -> Result<()> {
        let mut layer = RawLayer::default();
        let count = self.reanim.layers.len() + 1;
        limits::check_size(count, self.longest)?;
        while let Some(name) = self.elements.child(Some("track"))? {
            match known(&["t", "name"], name) {
                Some("t") => {
                    let index = layer.frames.len();
                    self.longest = self.longest.max(index + 1);
                    let frame = limits::check_size(count, self.longest).and_then(|()| self.frame());
                    layer.frames.push(frame.map_err(|e| e.in_layer(&layer.name).in_frame(index))?);
                }
                Some("name") => layer.name = self.elements.value(name)?.into_owned(),
                _ => self.elements.skip(name, 1)?,
            }
        }
        self.reanim.layers.push(layer);
        Ok(())
    }

    fn frame(&mut self) -> Result<RawFrame> {
        let mut frame = RawFrame::default();
        while let Some(name) = self.elements.child(Some("t"))? {
            if let Some(field) = position(&RawFrame::NUMBERS, name) {
                let value = self.elements.value(name)?;
                frame.numbers[field] =
                    (!value.is_empty()).then(|| number(name, &value)).transpose()?;
            } else if let Some(field) = position(&RawFrame::WORDS, name) {
                frame.set_word(field, &self.elements.value(name)?);
            } else if known(&["t", "track"], name).is_some() {
                return Err(
                    Cause::Unclosed { element: "t".into(), next: format!("<{name}>") }.into()
                );
            } else {
                self.elements.skip(name, 2)?;
            }
        }
        Ok(frame)
    }
}
