//! Animations and effects are told apart by content, as mods keep one under the other's ending.

use std::path::Path;

use popcap::{Cause, Options};
use reanim::Reanim;
use reanim::file_name::{animation_name, strip_ending};

use crate::{FileError, disk};

pub enum Asset {
    Animation(reanim::Document, Reanim),
    Effect(particles::Document),
}

impl Asset {
    pub fn read(path: &Path, options: &Options) -> Result<Self, FileError> {
        let bytes = disk::read(path).map_err(FileError::on_disk(path))?;
        Self::parse(&path.to_string_lossy(), &bytes, options).map_err(FileError::on_disk(path))
    }

    /// A bad file gets the error of the reader that knew its kind or, failing that, that its name suggests.
    pub fn parse(name: &str, bytes: &[u8], options: &Options) -> popcap::Result<Self> {
        let as_animation = match reanim::read(bytes, options) {
            Ok(document) => {
                return Reanim::check(&document.reanim).map(|it| Self::Animation(document, it));
            }
            Err(error) => error,
        };
        let is_named_as_effect = animation_name(name).is_none()
            && (particles::file_name::is_effect(name) || strip_ending(name, "xml").is_some());
        particles::read(bytes, options).map(Self::Effect).map_err(|as_effect| {
            let is_other_kind = |error: &popcap::Error| {
                matches!(error.cause, Cause::NotA(_) | Cause::WrongKind { .. })
            };
            let only_one_knew_it = is_other_kind(&as_animation) != is_other_kind(&as_effect);
            let is_effect =
                if only_one_knew_it { is_other_kind(&as_animation) } else { is_named_as_effect };
            if is_effect { as_effect } else { as_animation }
        })
    }

    /// The ending that its file should have, as text or compiled.
    pub fn ending(&self, is_text: bool) -> &'static str {
        match self {
            Self::Animation(..) if is_text => reanim::Flavour::Text.ending(),
            Self::Animation(..) => reanim::Flavour::Pc.ending(),
            Self::Effect(document) => document.effect.ending(is_text),
        }
    }
}
