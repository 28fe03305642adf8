//! Reading within the size limit, and writing without ever leaving half a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use popcap::limits;
use walkdir::WalkDir;

use crate::{Fault, FileError};

/// On Windows, virus scanners and the editor's own threads hold a file open for a moment.
const WAITS_FOR_A_LOCK_MS: [u64; 6] = [10, 20, 50, 100, 300, 500];
/// As on Linux. More in a row are taken for a loop.
const MOST_LINKS: usize = 40;

pub fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    limits::at_most(limits::BYTES, fs::metadata(path)?.len() as usize, "bytes")?;
    Ok(fs::read(path)?)
}

/// Like [`write_with`], but a symbolic link stays, and the file that it leads to is written.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(&link_target(path)?, |file| file.write_all(bytes))
}

/// Unlike `canonicalize`, it also follows a link to a file that is not there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    // For the system's own error.
    path.canonicalize()
}

/// The file appears complete or not at all, and one that was there stays until then.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    // Opened like any file, for the usual permissions.
    let create = || tempfile::Builder::new().make_in(&folder, |path| File::create_new(path));
    let mut scratch = create().or_else(|_| fs::create_dir_all(&folder).and_then(|()| create()))?;
    fill(scratch.as_file_mut())?;
    let mut scratch = scratch.into_temp_path();
    let mut waits = WAITS_FOR_A_LOCK_MS.into_iter();
    loop {
        let Err(failure) = scratch.persist(path) else { return Ok(()) };
        match waits.next().filter(|_| is_locked(&failure.error)) {
            Some(wait) => std::thread::sleep(Duration::from_millis(wait)),
            None => return Err(failure.error),
        }
        scratch = failure.path;
    }
}

fn is_locked(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// The files under `folder`, relative to it and sorted. Hidden ones are left out.
pub fn files_under(folder: &Path) -> Result<Vec<String>, FileError> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in
        walk.into_iter().filter_entry(|entry| entry.file_name().as_encoded_bytes()[0] != b'.')
    {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            FileError::on_disk(&path)(io::Error::from(error))
        })?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder).ok().and_then(Path::to_str);
            let name =
                name.ok_or_else(|| FileError::on_disk(entry.path())(Fault::NameNotUnicode))?;
            files.push(name.replace(std::path::MAIN_SEPARATOR, "/"));
        }
    }
    Ok(files)
}
