//! Reading within the size limit, and writing without ever leaving half a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use popcap::limits;
use walkdir::{DirEntry, WalkDir};

use crate::{Fault, FileError};

/// On Windows, virus scanners and the editor's own threads hold a file open for a moment.
const WAITS_FOR_A_LOCK_MS: [u64; 6] = [10, 20, 50, 100, 300, 500];
/// As on Linux. More in a row are taken for a loop.
const MOST_LINKS: usize = 40;
/// Keeps a walk through deep folders below the system's limit on open files.
const MOST_OPEN_FOLDERS: usize = 16;

pub fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let file = File::open(path)?;
    let size = limits::at_most(limits::BYTES, file.metadata()?.len() as usize, "bytes")?;
    let mut bytes = Vec::with_capacity(size);
    // A pipe or a device has more than its stated size.
    file.take(limits::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    limits::at_most(limits::BYTES, bytes.len(), "bytes")?;
    Ok(bytes)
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
    // The links form a loop, and this gives the system's own error for that.
    path.canonicalize()
}

/// The file appears complete or not at all, and one that was there stays until then.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    // `tempfile`'s own way of opening would make the file readable by its owner alone.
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

pub fn walk(folder: &Path) -> WalkDir {
    WalkDir::new(folder).max_open(MOST_OPEN_FOLDERS)
}

/// For a failure while walking `folder`. The library's own message leaves out the cause.
pub fn walk_error(folder: &Path, error: walkdir::Error) -> FileError {
    let path = error.path().unwrap_or(folder).to_owned();
    let cause = error.into_io_error();
    FileError::on_disk(&path)(cause.unwrap_or(io::Error::other("this link leads back to itself")))
}

/// The files under `folder`, relative to it and sorted. Hidden ones are left out.
pub fn files_under(folder: &Path) -> Result<Vec<String>, FileError> {
    let walk = walk(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| walk_error(folder, error))?;
        if entry.file_type().is_file() {
            let not_unicode = || FileError::on_disk(entry.path())(Fault::NameNotUnicode);
            files.push(path_within(folder, entry.path()).ok_or_else(not_unicode)?);
        }
    }
    Ok(files)
}

pub(crate) fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// `path` relative to `folder` and with `/`. `None` if it is outside, or is not Unicode.
pub(crate) fn path_within(folder: &Path, path: &Path) -> Option<String> {
    Some(path.strip_prefix(folder).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// `folder/.name.ending` for `folder/name`.
pub(crate) fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.{ending}"))
}

/// An absolute path without `..`, so that its ancestors are the folders that the file is in.
/// Links after the last `..` keep their names. A path that leads nowhere may stay as it is.
pub fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path
        .ancestors()
        .find(|start| start.ends_with(".."))
        .and_then(|start| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?)));
    resolved.unwrap_or(path)
}
