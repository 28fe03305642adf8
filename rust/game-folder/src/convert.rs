//! From one flavour of file to another, for the command and the editor alike.

use std::collections::BTreeMap;
use std::path::Path;

use particles::Effect;
use particles::file_name::is_effect;
use popcap::{Encoding, PictureNumbers};
use reanim::file_name::{animation_name, has_ending};
use reanim::{Document, Flavour, Options, RawFrame, RawReanim, Reanim};

use crate::{Asset, Fault, FileError, disk};

pub fn read_picture_numbers(path: &Path) -> Result<PictureNumbers, FileError> {
    let bytes = disk::read(path).map_err(FileError::on_disk(path))?;
    PictureNumbers::read(&bytes).map_err(FileError::on_disk(path))
}

pub struct Conversion<'a> {
    pub flavour: Flavour,
    pub options: &'a Options,
    /// Of the output. That of `options` is the input's.
    pub to_encoding: Encoding,
    pub position_scale: f32,
}

impl Conversion<'_> {
    /// Gives the warnings.
    pub fn run(&self, from: &Path, to: &Path) -> Result<Vec<FileError>, FileError> {
        let encoded = match Asset::read(from, self.options)? {
            Asset::Animation(document, checked) => self.encode_animation(document, &checked),
            Asset::Effect(document) => self.encode_effect(document, to),
        };
        let (bytes, mut faults) = encoded.map_err(FileError::on_disk(from))?;
        faults.extend(self.recoded_letter(from));
        disk::write(to, &bytes).map_err(FileError::on_disk(to))?;
        Ok(faults.into_iter().map(FileError::on_disk(from)).collect())
    }

    fn encode_effect(
        &self,
        document: particles::Document,
        to: &Path,
    ) -> Result<(Vec<u8>, Vec<Fault>), Fault> {
        let bytes = match self.flavour {
            Flavour::Text => particles::write_text(&document.effect, self.to_encoding)?,
            Flavour::Pc => particles::write_compiled(&document.effect, self.to_encoding)?,
            other => return Err(Fault::NoEffectsIn(other)),
        };
        let number = document.effect.picture_ids().iter().find_map(|id| id.parse().ok());
        let mut faults: Vec<_> = document.notes.into_iter().map(Fault::Format).collect();
        faults.extend(number.map(Fault::KeepsPictureNumber));
        faults.extend(self.unsuitable_ending(&document.effect, &to.to_string_lossy()));
        Ok((bytes, faults))
    }

    /// An ending that names no kind, such as the game's plain `.xml`, suits any effect.
    fn unsuitable_ending(&self, effect: &Effect, name: &str) -> Option<Fault> {
        let names_a_kind = is_effect(name) || animation_name(name).is_some();
        let suits = has_ending(name, &[effect.ending(true), effect.ending(false)]);
        let usual = effect.ending(self.flavour == Flavour::Text);
        (names_a_kind && !suits).then_some(Fault::UnsuitableEnding(usual))
    }

    fn encode_animation(
        &self,
        document: Document,
        checked: &Reanim,
    ) -> Result<(Vec<u8>, Vec<Fault>), Fault> {
        let Document { mut reanim, notes, .. } = document;
        if self.position_scale != 1.0 {
            reanim.scale_positions(self.position_scale);
            Reanim::check(&reanim)?;
        }
        let options = Options { encoding: self.to_encoding, ..self.options.clone() };
        let bytes = reanim::write(&reanim, self.flavour, &options)?;

        let mut faults: Vec<_> = notes.into_iter().map(Fault::Format).collect();
        faults.extend(self.kept_picture_number(&reanim));
        let dropped = self.flavour.drops_blend_modes(&reanim).then_some(self.flavour);
        faults.extend(dropped.map(Fault::DropsBlendModes));
        faults.extend(clips_changed_by_padding(reanim, checked));
        Ok((bytes, faults))
    }

    /// The game compares names by their bytes, so another code for the same letter matters.
    fn recoded_letter(&self, from: &Path) -> Option<Fault> {
        let is_unicode = matches!(self.flavour, Flavour::Json | Flavour::Twinning | Flavour::Xnb);
        let keeps_encoding = !is_unicode && self.to_encoding == self.options.encoding;
        let encoding = self.options.encoding.exact().filter(|_| keeps_encoding)?;
        Some(Asset::read(from, &Options { encoding, ..self.options.clone() }).err()?.fault)
    }

    fn kept_picture_number(&self, reanim: &RawReanim) -> Option<Fault> {
        if matches!(self.flavour, Flavour::Mobile32 | Flavour::Mobile64) {
            return None;
        }
        let mut frames = reanim.layers.iter().flat_map(|layer| &layer.frames);
        let number = frames.find_map(|frame| frame.word(RawFrame::IMAGE).parse().ok());
        number.map(Fault::KeepsPictureNumber)
    }
}

fn clips_changed_by_padding(mut reanim: RawReanim, unpadded: &Reanim) -> Vec<Fault> {
    let longest = reanim.frame_count();
    if reanim.layers.iter().all(|layer| layer.frames.len() == longest) {
        return Vec::new();
    }
    reanim.pad();
    let mut spans = BTreeMap::<_, (_, _)>::new();
    for clip in unpadded.clips() {
        spans.entry(clip.name).or_default().0 = Some(clip.span);
    }
    for clip in Reanim::check(&reanim).iter().flat_map(Reanim::clips) {
        spans.entry(clip.name).or_default().1 = Some(clip.span);
    }
    let changed = spans.into_iter().filter(|(_, (before, after))| before != after);
    changed
        .map(|(name, (before, after))| Fault::PaddingChangesClip { name, before, after })
        .collect()
}
