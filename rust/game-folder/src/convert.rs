//! From one flavour of file to another, for the command and the editor alike.

use std::collections::BTreeMap;
use std::path::Path;

use popcap::{Encoding, PictureNumbers};
use reanim::{Document, Flavour, Options, RawFrame, RawReanim, Reanim};

use crate::{Fault, FileError, disk};

pub fn read_picture_numbers(path: &Path) -> Result<PictureNumbers, FileError> {
    let bytes = disk::read(path).map_err(FileError::on_disk(path))?;
    PictureNumbers::read(&bytes).map_err(FileError::on_disk(path))
}

pub fn read(path: &Path, options: &Options) -> Result<(Document, Reanim), FileError> {
    let bytes = disk::read(path).map_err(FileError::on_disk(path))?;
    let document = reanim::read(&bytes, options).map_err(FileError::on_disk(path))?;
    let checked = Reanim::check(&document.reanim).map_err(FileError::on_disk(path))?;
    Ok((document, checked))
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
        let (Document { mut reanim, notes, .. }, checked) = read(from, self.options)?;
        if self.position_scale != 1.0 {
            reanim.scale_positions(self.position_scale);
            Reanim::check(&reanim).map_err(FileError::on_disk(from))?;
        }
        let options = Options { encoding: self.to_encoding, ..self.options.clone() };
        let bytes = reanim::write(&reanim, self.flavour, &options);
        let bytes = bytes.map_err(FileError::on_disk(from))?;

        let mut faults: Vec<_> = notes.into_iter().map(Fault::Format).collect();
        faults.extend(self.recoded_letter(from));
        faults.extend(self.kept_picture_number(&reanim));
        let dropped = self.flavour.drops_blend_modes(&reanim).then_some(self.flavour);
        faults.extend(dropped.map(Fault::DropsBlendModes));
        faults.extend(clips_changed_by_padding(reanim, &checked));
        disk::write(to, &bytes).map_err(FileError::on_disk(to))?;
        Ok(faults.into_iter().map(FileError::on_disk(from)).collect())
    }

    /// The game compares names by their bytes, so another code for the same letter matters.
    fn recoded_letter(&self, from: &Path) -> Option<Fault> {
        let is_unicode = matches!(self.flavour, Flavour::Json | Flavour::Twinning | Flavour::Xnb);
        let keeps_encoding = !is_unicode && self.to_encoding == self.options.encoding;
        let encoding = self.options.encoding.exact().filter(|_| keeps_encoding)?;
        Some(read(from, &Options { encoding, ..self.options.clone() }).err()?.fault)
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
