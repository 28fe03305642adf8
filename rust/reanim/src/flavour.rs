//! Every flavour behind one `read` and one `write`.

use crate::compiled::{self, Layout};
use crate::{
    Error, PictureNumbers, RawFrame, RawReanim, Result, json, limits, markup, pak, text, xnb,
};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    strum::EnumString,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Flavour {
    Pc,
    Console,
    Mobile32,
    Mobile64,
    Tv,
    #[strum(to_string = "text", serialize = "xml")]
    Text,
    /// As PopStudio writes it.
    Json,
    Twinning,
    Xnb,
}

/// What a file held.
#[derive(Debug)]
pub struct Document {
    pub reanim: RawReanim,
    pub flavour: Flavour,
    /// What was passed over.
    pub notes: Vec<Error>,
}

/// Collects notes, each kind once.
#[derive(Default)]
pub(crate) struct Notes(pub Vec<Error>);

impl Notes {
    pub fn add(&mut self, cause: String, place: impl FnOnce(Error) -> Error) {
        if self.0.len() < 16 && self.0.iter().all(|note| note.cause != cause) {
            self.0.push(place(Error::new(cause)));
        }
    }
}

impl Flavour {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub fn ending(self) -> &'static str {
        match self {
            Self::Text => "reanim",
            Self::Json | Self::Twinning => "reanim.json",
            Self::Xnb => "xnb",
            _ => "reanim.compiled",
        }
    }

    /// The usual flavour of files named like this, in any letter case.
    pub fn of_name(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "compiled" => Some(Self::Pc),
            "reanim" | "xml" => Some(Self::Text),
            "json" => Some(Self::Json),
            "xnb" => Some(Self::Xnb),
            _ => None,
        }
    }

    /// What this flavour has no place for, if the animation has any of it.
    pub fn would_drop(self, reanim: &RawReanim) -> Option<String> {
        let mut frames = reanim.layers.iter().flat_map(|layer| &layer.frames);
        let keeps = matches!(self, Self::Text | Self::Json | Self::Twinning);
        (!keeps && frames.any(|frame| frame.word(RawFrame::BLEND).eq_ignore_ascii_case("add")))
            .then(|| format!("the {self} flavour has no <bm>, so additive layers draw normally"))
    }
}

/// Tells the flavour by content. Only the mobile ones need `numbers`.
pub fn read(bytes: &[u8], numbers: Option<&PictureNumbers>) -> Result<Document> {
    limits::at_most(limits::BYTES, bytes.len(), "bytes")?;
    let start = markup::decode(&bytes[..bytes.len().min(4096)]);
    let start = start.trim_start();
    let mut notes = Notes::default();
    let (reanim, flavour) = if bytes.starts_with(b"XNB") {
        (xnb::read(bytes)?, Flavour::Xnb)
    } else if start.starts_with('<') {
        (text::read(&markup::decode_exactly(bytes)?, &mut notes)?, Flavour::Text)
    } else if start.starts_with('{') {
        json::read(&markup::decode_exactly(bytes)?, numbers, &mut notes)?
    } else if start.is_empty() {
        return Err(Error::new("the file is empty"));
    } else if start.starts_with("version https://git-lfs") {
        return Err(Error::new("it is a Git LFS pointer, not the file itself; run `git lfs pull`"));
    } else if pak::is_pak(bytes) {
        return Err(Error::new("it is a pak; extract it first"));
    } else {
        compiled::read(bytes, numbers, &mut notes)?
    };
    Ok(Document { reanim, flavour, notes: notes.0 })
}

pub fn write(
    reanim: &RawReanim,
    flavour: Flavour,
    numbers: Option<&PictureNumbers>,
) -> Result<Vec<u8>> {
    match Layout::ALL.iter().find(|layout| layout.flavour == flavour) {
        Some(layout) => compiled::write(reanim, layout, numbers),
        None if flavour == Flavour::Text => Ok(text::write(reanim).into_bytes()),
        None if flavour == Flavour::Xnb => Ok(xnb::write(reanim)),
        None => json::write(reanim, flavour),
    }
}
