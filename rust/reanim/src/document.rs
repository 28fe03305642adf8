//! Every flavour behind one `read` and one `write`.

use std::borrow::Cow;

use popcap::{Cause, Content, Encoding, Error, Notes, PictureNumbers, Result};

use crate::{Flavour, Options, RawFrame, RawReanim, compiled, json, limits, text, xnb};

/// What a file held.
#[derive(Debug)]
pub struct Document {
    pub reanim: RawReanim,
    pub flavour: Flavour,
    /// What was passed over, or looks like a mistake.
    pub notes: Vec<Error>,
}

/// Tells the flavour by content.
pub fn read(bytes: &[u8], options: &Options) -> Result<Document> {
    let mut notes = Notes::default();
    let (mut reanim, flavour) = match Content::of(bytes)? {
        Content::Xnb => (xnb::read(bytes)?, Flavour::Xnb),
        Content::Xml => {
            (text::read(&options.encoding.decode_file(bytes)?, &mut notes)?, Flavour::Text)
        }
        Content::Json => json::read(&Encoding::decode_unicode_file(bytes)?, options, &mut notes)?,
        Content::Compiled => compiled::read(bytes, options, &mut notes)?,
    };
    resolve_placeholders(&mut reanim, options);
    if matches!(flavour, Flavour::Text | Flavour::Json | Flavour::Twinning) {
        note_short_layers(&reanim, &mut notes);
    }
    Ok(Document { reanim, flavour, notes: notes.0 })
}

/// Converters copy the game's number for "unset", and mobile picture numbers, into any flavour.
fn resolve_placeholders(reanim: &mut RawReanim, options: &Options) {
    for frame in reanim.layers.iter_mut().flat_map(|layer| &mut layer.frames) {
        frame.numbers = frame.numbers.map(|number| number.filter(|&set| set != RawFrame::UNSET));
        let image = &mut frame.words[RawFrame::IMAGE];
        let number = image.as_deref().and_then(|id| id.parse().ok());
        // A number that no table explains may be the name of a picture.
        let id = number.map(|number| PictureNumbers::id(options.picture_numbers.as_ref(), number));
        if let Some(Ok(id)) = id {
            *image = id;
        }
    }
}

/// In a file that is edited by hand, a short layer is usually a lost line.
fn note_short_layers(reanim: &RawReanim, notes: &mut Notes) {
    let longest = reanim.frame_count();
    let short = reanim.layers.iter().filter(|layer| layer.frames.len() < longest);
    let note = |layer: &crate::RawLayer| {
        Error::new(Cause::ShortLayer { frames: layer.frames.len(), longest }).in_layer(&layer.name)
    };
    notes.0.extend(short.take(Notes::MOST).map(note));
}

/// Short layers are [padded](RawReanim::pad), since the game would read past their end.
pub fn write(reanim: &RawReanim, flavour: Flavour, options: &Options) -> Result<Vec<u8>> {
    let longest = reanim.frame_count();
    limits::check_size(reanim.layers.len(), longest)?;
    let mut reanim = Cow::Borrowed(reanim);
    if reanim.layers.iter().any(|layer| layer.frames.len() < longest) {
        reanim.to_mut().pad();
    }
    match flavour {
        Flavour::Text => text::write(&reanim, options.encoding),
        Flavour::Json => Ok(json::write_popstudio(&reanim)),
        Flavour::Twinning => Ok(json::write_twinning(&reanim)),
        Flavour::Xnb => Ok(xnb::write(&reanim)),
        _ => compiled::write(&reanim, flavour, options),
    }
}
