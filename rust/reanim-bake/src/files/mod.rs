//! Work on files that the command and the editor share: converting and unpacking.

mod unpack;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use reanim::{Document, Flavour, PictureNumbers, Reanim};
pub use unpack::{Unpack, Unpacked};

use crate::inputs::read_limited;

/// Errors here are one line that starts with the file's name.
fn blame<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

pub fn read_numbers(path: &Path) -> Result<PictureNumbers, String> {
    PictureNumbers::read(&read_limited(path).map_err(blame(path))?).map_err(blame(path))
}

pub fn read(path: &Path, numbers: Option<&PictureNumbers>) -> Result<(Document, Reanim), String> {
    let bytes = read_limited(path).map_err(blame(path))?;
    let document = reanim::read(&bytes, numbers).map_err(blame(path))?;
    let checked = Reanim::check(&document.reanim).map_err(blame(path))?;
    Ok((document, checked))
}

/// Gives the warnings.
pub fn convert(
    from: &Path,
    to: &Path,
    flavour: Flavour,
    numbers: Option<&PictureNumbers>,
) -> Result<Vec<String>, String> {
    let (Document { reanim, notes, .. }, _) = read(from, numbers)?;
    let bytes = reanim::write(&reanim, flavour, numbers).map_err(blame(from))?;
    write_whole(to, |file| file.write_all(&bytes)).map_err(blame(to))?;
    let notes = notes.iter().map(ToString::to_string).chain(flavour.would_drop(&reanim));
    Ok(notes.map(blame(from)).collect())
}

/// The file appears complete or not at all.
fn write_whole(path: &Path, fill: impl FnOnce(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    // Opened like any file, for the usual permissions.
    let mut scratch =
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    fill(scratch.as_file_mut())?;
    scratch.persist(path).map(drop).map_err(|failure| failure.error)
}
