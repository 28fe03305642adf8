//! From a folder to a pak.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use popcap::Encoding;
use popcap::pak::{self, List};

use crate::for_godot::{is_of_the_game, visible_copy_of};
use crate::{Fault, FileError, disk};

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
        let (mut list, mut bodies) = (List::default(), Vec::new());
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
        // Set when the pak's own file is not what stopped the writing.
        let mut stopped_with = None;
        let written = disk::write_with(self.pak, |file| {
            let mut file = BufWriter::with_capacity(1 << 18, file);
            file.write_all(&list.into_bytes())?;
            for (done, (path, size)) in bodies.iter().enumerate() {
                let failed = |fault| Some(Err(FileError::on_disk(path)(fault)));
                stopped_with = match File::open(path) {
                    _ if !go_on(done, bodies.len()) => Some(Ok(Packed::Cancelled)),
                    Err(error) => failed(error.into()),
                    Ok(body) => match pak::copy_body(body.take(size + 1), &mut file)? {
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
        let (mut names, own) = (disk::files_under(self.folder)?, self.pak.canonicalize().ok());
        let is_the_pak = |name: &str| {
            own.as_ref().is_some_and(|own| {
                let path = self.folder.join(name);
                path.file_name() == own.file_name()
                    && path.canonicalize().ok().as_ref() == Some(own)
            })
        };
        names.retain(|name| is_of_the_game(name) && !is_the_pak(name));
        // Of a hidden animation and its visible copy, the copy is the one that gets edited.
        let present: HashSet<_> = names.iter().collect();
        let copy_of = |name| {
            Some((
                name,
                visible_copy_of(String::as_str(name)).filter(|copy| present.contains(copy))?,
            ))
        };
        let copies: HashMap<&String, String> = names.iter().filter_map(copy_of).collect();
        let left_out: HashSet<_> = copies.values().collect();
        let entry =
            |name: &String| (name.clone(), self.folder.join(copies.get(name).unwrap_or(name)));
        Ok(names.iter().filter(|name| !left_out.contains(name)).map(entry).collect())
    }
}
