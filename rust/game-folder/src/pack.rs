//! From a folder to a pak.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use popcap::Encoding;
use popcap::pak::{self, EntryList};
use reanim::file_name::has_ending;

use crate::visible_copy::VisibleCopy;
use crate::{Fault, FileError, disk};

/// The endings of Godot's files, of the addon's, and of earlier paks.
const LEFT_OUT: &[&str] = &[
    "import",
    "uid",
    "godot",
    "gd",
    "gdshader",
    "gdshaderinc",
    "tscn",
    "scn",
    "tres",
    "behavior",
    "popfont",
    "pak",
];

pub struct Pack<'a> {
    pub folder: &'a Path,
    pub pak: &'a Path,
    /// Of the names in the pak.
    pub encoding: Encoding,
    pub overwrite: bool,
}

#[derive(Debug, PartialEq)]
pub enum Packed {
    Files(usize),
    Cancelled,
}

impl Pack<'_> {
    /// `go_on` is told how many files are done, of how many, and can cancel.
    pub fn run(&self, go_on: impl Fn(usize, usize) -> bool) -> Result<Packed, FileError> {
        if !self.overwrite && self.pak.symlink_metadata().is_ok() {
            return Err(FileError::on_disk(self.pak)(Fault::Exists));
        }
        let (mut list, mut bodies) = (EntryList::default(), Vec::new());
        for (name, path) in self.contents()? {
            let metadata = fs::metadata(&path).map_err(FileError::on_disk(&path))?;
            let time = metadata.modified().map_err(FileError::on_disk(&path))?;
            list.add(&name, metadata.len(), time, self.encoding)
                .map_err(FileError::on_disk(&path))?;
            bodies.push((path, metadata.len()));
        }
        if bodies.is_empty() {
            return Err(FileError::on_disk(self.folder)(Fault::NothingToPack));
        }
        // The outcome if the user cancels or a body is at fault, which `write_with` cannot pass on.
        let mut stopped_with = None;
        let written = disk::write_with(self.pak, |file| {
            let mut file = BufWriter::with_capacity(1 << 18, file);
            file.write_all(&list.into_bytes())?;
            for (done, (path, size)) in bodies.iter().enumerate() {
                let failed = |fault| Some(Err(FileError::on_disk(path)(fault)));
                stopped_with = match File::open(path) {
                    _ if !go_on(done, bodies.len()) => Some(Ok(Packed::Cancelled)),
                    Err(error) => failed(error.into()),
                    Ok(body) => match pak::write_encoded_body(body.take(size + 1), &mut file)? {
                        copied if copied == *size => continue,
                        _ => failed(Fault::ChangedWhilePacking),
                    },
                };
                return Err(io::ErrorKind::Interrupted.into());
            }
            file.flush()
        });
        let written = written.map_err(FileError::on_disk(self.pak));
        stopped_with.unwrap_or(written.map(|()| Packed::Files(bodies.len())))
    }

    /// Each entry's name, with the file that has its body.
    fn contents(&self) -> Result<Vec<(String, PathBuf)>, FileError> {
        let mut names = disk::files_under(self.folder)?;
        names.retain(|name| !has_ending(name, LEFT_OUT));
        let pak = self.pak.canonicalize().ok();
        let copy_of =
            |name: &String| VisibleCopy::of(self.folder, name).filter(VisibleCopy::exists);
        let copy_names: HashSet<_> =
            names.iter().filter_map(copy_of).map(|copy| copy.name).collect();
        let mut contents = Vec::new();
        for name in names.into_iter().filter(|name| !copy_names.contains(name)) {
            let path = copy_of(&name).map_or(Ok(self.folder.join(&name)), VisibleCopy::latest)?;
            // The pak must not hold itself. Names are compared first, as that is quicker.
            let has_its_name = pak.as_ref().is_some_and(|pak| pak.file_name() == path.file_name());
            if !(has_its_name && path.canonicalize().ok() == pak) {
                contents.push((name, path));
            }
        }
        Ok(contents)
    }
}
