//! Every flavour behind one `read`.

use std::collections::BTreeSet;

use popcap::{Cause, Content, Encoding, Error, Notes, Options, PictureNumbers, Result};

use crate::simulation::fade_target;
use crate::{Emitter, Trail, compiled, file_name, text};

/// As [`read`] gives it, every number is finite and every size is within the limits.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// In draw order.
    System(Vec<Emitter>),
    Trail(Box<Trail>),
}

#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Flavour {
    Pc,
    Console,
    Mobile32,
    Mobile64,
    Tv,
    Text,
}

/// What a file held.
#[derive(Debug)]
pub struct Document {
    pub effect: Effect,
    pub flavour: Flavour,
    /// What was passed over, or looks like a mistake.
    pub notes: Vec<Error>,
}

impl Effect {
    pub fn picture_ids(&self) -> BTreeSet<String> {
        let ids = match self {
            Self::System(emitters) => emitters.iter().map(|emitter| &emitter.image).collect(),
            Self::Trail(trail) => vec![&trail.image],
        };
        ids.into_iter().filter(|id| !id.is_empty()).cloned().collect()
    }

    /// The ending that its file should have.
    pub fn ending(&self, is_text: bool) -> &'static str {
        match (self, is_text) {
            (Self::System(_), true) => file_name::SYSTEM_TEXT,
            (Self::System(_), false) => file_name::SYSTEM_COMPILED,
            (Self::Trail(_), true) => file_name::TRAIL_TEXT,
            (Self::Trail(_), false) => file_name::TRAIL_COMPILED,
        }
    }
}

/// Tells the kind and the flavour by content.
pub fn read(bytes: &[u8], options: &Options) -> Result<Document> {
    let mut notes = Notes::default();
    let (mut effect, flavour) = match Content::of(bytes)? {
        Content::Xnb => return Err(Cause::UnreadableFlavour("a Windows Phone file").into()),
        Content::Json => return Err(Cause::UnreadableFlavour("JSON").into()),
        Content::Xml => {
            (text::read(&options.encoding.decode_file(bytes)?, &mut notes)?, Flavour::Text)
        }
        Content::Compiled => compiled::read(bytes, options)?,
    };
    match &mut effect {
        Effect::System(emitters) => {
            emitters.iter_mut().for_each(|emitter| resolve_number(&mut emitter.image, options));
            note_unknown_targets(emitters, &mut notes);
        }
        Effect::Trail(trail) => resolve_number(&mut trail.image, options),
    }
    Ok(Document { effect, flavour, notes: notes.0 })
}

/// Converters copy mobile picture numbers into text. One that no table explains may be a name.
fn resolve_number(image: &mut String, options: &Options) {
    let table = options.picture_numbers.as_ref();
    if let Ok(Ok(id)) = image.parse().map(|number| PictureNumbers::id(table, number)) {
        *image = id.as_deref().unwrap_or_default().to_owned();
    }
}

fn note_unknown_targets(emitters: &[Emitter], notes: &mut Notes) {
    for (index, Emitter { name, on_duration, .. }) in emitters.iter().enumerate() {
        if !on_duration.is_empty() && fade_target(emitters, on_duration).is_none() {
            let expected = "the name of an emitter with a CrossFadeDuration";
            let cause = Cause::bad_value("<OnDuration>", on_duration, expected);
            notes.add(cause, |note| note.in_emitter(index, name));
        }
    }
}

pub fn write_text(effect: &Effect, encoding: Encoding) -> Result<Vec<u8>> {
    let written = text::write(effect);
    // Text cannot hold a system with no emitter, or a track past the limit on a string.
    text::read(&written, &mut Notes::default())?;
    Ok(encoding.encode(&written)?.into_owned())
}

/// In the PC flavour.
pub fn write_compiled(effect: &Effect, encoding: Encoding) -> Result<Vec<u8>> {
    compiled::write(effect, encoding)
}
