//! From one flavour of file to another, for the command and the editor alike.

use std::path::Path;

use popcap::PictureNumbers;
use reanim::{Document, Flavour, Options, Reanim};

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
    pub position_scale: f32,
}

impl Conversion<'_> {
    /// Gives the warnings.
    pub fn run(&self, from: &Path, to: &Path) -> Result<Vec<FileError>, FileError> {
        let (Document { mut reanim, notes, .. }, _) = read(from, self.options)?;
        if self.position_scale != 1.0 {
            reanim.scale_positions(self.position_scale);
            Reanim::check(&reanim).map_err(FileError::on_disk(from))?;
        }
        let bytes = reanim::write(&reanim, self.flavour, self.options);
        let bytes = bytes.map_err(FileError::on_disk(from))?;
        disk::write(to, &bytes).map_err(FileError::on_disk(to))?;
        let dropped = self.flavour.drops_blend_modes(&reanim).then_some(self.flavour);
        let faults =
            notes.into_iter().map(Fault::Format).chain(dropped.map(Fault::DropsBlendModes));
        Ok(faults.map(FileError::on_disk(from)).collect())
    }
}
