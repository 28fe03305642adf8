use std::str::FromStr;

use popcap::elements::{Elements, number};
use popcap::limits::{NESTING, at_most};
use popcap::{Cause, Notes, Result};

use super::track;
use crate::{
    Effect, Emitter, Field, FieldKind, Flag, Property, Track, Trail, TrailProperty, limits,
};

pub(crate) fn read(text: &str, notes: &mut Notes) -> Result<Effect> {
    let found = Elements::read(text, notes, |elements| {
        let mut parser = Parser { elements, emitters: Vec::new(), trail: None };
        parser.file(0).map(|()| (parser.emitters, parser.trail))
    })?;
    match found {
        (emitters, _) if !emitters.is_empty() => Ok(Effect::System(emitters)),
        (_, Some(trail)) => trail.check().map(|()| Effect::Trail(trail.into())),
        _ => Err(Cause::NotA("a particle system with an <Emitter>, or a trail").into()),
    }
}

struct Parser<'a, 'text> {
    elements: &'a mut Elements<'text>,
    emitters: Vec<Emitter>,
    trail: Option<Trail>,
}

impl Parser<'_, '_> {
    /// At `depth` 0 the whole file; deeper, a root element that a tool has added.
    fn file(&mut self, depth: usize) -> Result<()> {
        at_most(NESTING, depth, "levels of elements")?;
        while let Some(name) = self.elements.child((depth > 0).then_some("root"))? {
            if name.eq_ignore_ascii_case("Emitter") {
                let index = at_most(limits::EMITTERS, self.emitters.len() + 1, "emitters")? - 1;
                let mut emitter = Emitter::default();
                let read = self.emitter(&mut emitter).and_then(|()| emitter.check());
                read.map_err(|error| error.in_emitter(index, &emitter.name))?;
                self.emitters.push(emitter);
            } else if !(self.emitters.is_empty() && self.trail_setting(name)?) {
                self.unknown(name, depth)?;
            }
        }
        Ok(())
    }

    /// An unknown element that comes before all known ones is read as a root, and any other is skipped.
    fn unknown(&mut self, name: &str, depth: usize) -> Result<()> {
        let has_nothing = |parser: &Self| parser.emitters.is_empty() && parser.trail.is_none();
        if !has_nothing(self) {
            return self.elements.skip(name, depth);
        }
        self.file(depth + 1)?;
        if has_nothing(self) {
            self.elements.ignore(format!("the unknown element <{name:.40}>"));
        }
        Ok(())
    }

    /// Reads the element `name` if it is a setting of a trail, and gives whether it is.
    fn trail_setting(&mut self, name: &str) -> Result<bool> {
        let (was_trail, mut trail) = (self.trail.is_some(), self.trail.take().unwrap_or_default());
        let mut is_setting = true;
        match (name.to_lowercase().as_str(), name.parse::<TrailProperty>()) {
            ("image", _) => trail.image = self.elements.value(name)?.into(),
            ("maxpoints", _) => trail.max_points = self.number(name)? as i32,
            ("minpointdistance", _) => trail.min_point_distance = self.number(name)?,
            ("loops", _) => trail.loops = self.switch(name)?,
            (_, Ok(property)) => trail.tracks[property as usize] = self.track(name)?,
            _ => is_setting = false,
        }
        // Other XML has empty <Image> elements too, so one of those does not make it a trail.
        let is_empty_image = name.eq_ignore_ascii_case("Image") && trail.image.is_empty();
        self.trail = (was_trail || (is_setting && !is_empty_image)).then_some(trail);
        Ok(is_setting)
    }

    fn emitter(&mut self, emitter: &mut Emitter) -> Result<()> {
        while let Some(name) = self.elements.child(Some("Emitter"))? {
            match name.to_lowercase().as_str() {
                "name" => emitter.name = self.elements.value(name)?.into(),
                "image" => emitter.image = self.elements.value(name)?.into(),
                "onduration" => emitter.on_duration = self.elements.value(name)?.into(),
                "imagecol" => emitter.image_column = self.number(name)? as i32,
                "imagerow" => emitter.image_row = self.number(name)? as i32,
                "imageframes" => emitter.image_frames = self.number(name)? as i32,
                "animated" => emitter.is_animated = self.switch(name)?,
                "emittertype" => {
                    let shapes = "Circle, Box, BoxPath, CirclePath or CircleEvenSpacing";
                    emitter.shape = self.choice(name, shapes)?;
                }
                "field" => self.add_field(name, &mut emitter.fields)?,
                "systemfield" => self.add_field(name, &mut emitter.system_fields)?,
                "emitter" => return Err(unclosed("Emitter", name)),
                _ => match (name.parse::<Property>(), name.parse::<Flag>()) {
                    (Ok(property), _) => emitter.tracks[property as usize] = self.track(name)?,
                    (_, Ok(flag)) if self.switch(name)? => emitter.flags |= 1 << flag as u32,
                    (_, Ok(flag)) => emitter.flags &= !(1 << flag as u32),
                    _ => {
                        let known = Property::ALL
                            .iter()
                            .map(Property::to_string)
                            .chain(Flag::ALL.iter().map(Flag::to_string));
                        self.elements.skip_misspelt(name, 1, known)?;
                    }
                },
            }
        }
        Ok(())
    }

    fn add_field(&mut self, element: &str, fields: &mut Vec<Field>) -> Result<()> {
        at_most(limits::FIELDS, fields.len() + 1, "fields")?;
        let mut field = Field { kind: FieldKind::Invalid, tracks: Default::default() };
        let mut has_type = false;
        while let Some(name) = self.elements.child(Some(element))? {
            has_type |= name.eq_ignore_ascii_case("FieldType");
            match name.to_lowercase().as_str() {
                "fieldtype" => {
                    field.kind = self.choice(name, "a type such as Acceleration or Friction")?
                }
                "x" => field.tracks[0] = self.track(name)?,
                "y" => field.tracks[1] = self.track(name)?,
                "field" | "systemfield" | "emitter" => return Err(unclosed(element, name)),
                _ => self.elements.skip(name, 2)?,
            }
        }
        let is_of_the_system = element.eq_ignore_ascii_case("SystemField");
        if !has_type {
            return Err(Cause::Lacks(format!("<FieldType> in a <{element}>")).into());
        } else if is_of_the_system != (field.kind == FieldKind::SystemPosition) {
            self.elements.ignore(format!("a <{element}> of type {}", field.kind));
        }
        fields.push(field);
        Ok(())
    }

    fn track(&mut self, name: &str) -> Result<Track> {
        let text = self.elements.value(name)?;
        let track = track::parse(name, &text)?;
        if matches!(track.0[..], [only] if only.time != 0.0) {
            let expected = "a lone value: after a comma comes a time, and decimals need a point";
            self.elements.note(Cause::bad_value(format!("<{name}>"), &text, expected));
        } else if !track.0.is_sorted_by(|a, b| a.time <= b.time) {
            self.elements.note(Cause::bad_value(
                format!("<{name}>"),
                &text,
                "in the order of its times",
            ));
        }
        Ok(track)
    }

    fn number(&mut self, name: &str) -> Result<f32> {
        number(name, &self.elements.value(name)?)
    }

    fn switch(&mut self, name: &str) -> Result<bool> {
        let value = self.elements.value(name)?;
        let by_word = value.to_lowercase().parse().ok();
        let switch = by_word.or(number(name, &value).ok().map(|number| number != 0.0));
        Ok(switch.ok_or_else(|| Cause::bad_value(format!("<{name}>"), &value, "1 or 0"))?)
    }

    fn choice<T: FromStr>(&mut self, name: &str, expected: &'static str) -> Result<T> {
        let value = self.elements.value(name)?;
        value.parse().map_err(|_| Cause::bad_value(format!("<{name}>"), &value, expected).into())
    }
}

fn unclosed(element: &str, next: &str) -> popcap::Error {
    Cause::Unclosed { element: element.into(), next: format!("<{next}>") }.into()
}
