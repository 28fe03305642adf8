//! The TV build's pak, which is a zip.

use std::io::{Read, Seek};

use zip::{CompressionMethod, ZipArchive};

use super::entry::{Entry, Storage};
use super::names::{Names, safe_name};
use crate::{Cause, Encoding, Result, limits};

pub(super) const MAGIC: &[u8] = b"PK\x03\x04";
/// A name without this flag is in a code page, even if its bytes are also valid UTF-8.
const UTF8_NAME_FLAG: u16 = 1 << 11;

pub(super) fn entries(file: impl Read + Seek, encoding: Encoding) -> Result<Vec<Entry>> {
    let damaged = |error: zip::result::ZipError| Cause::Damaged(error.to_string());
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    limits::at_most(limits::PAK_ENTRIES, archive.len(), "files")?;
    let (mut entries, mut names) = (Vec::new(), Names::default());
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(damaged)?;
        let is_utf8 = file.flags().as_u16() & UTF8_NAME_FLAG != 0;
        let name =
            names.decode(file.name_raw(), if is_utf8 { Encoding::default() } else { encoding })?;
        if name.ends_with(['/', '\\']) {
            continue;
        }
        let storage = match file.compression() {
            CompressionMethod::Stored if !file.encrypted() => Storage::Plain,
            CompressionMethod::Deflated if !file.encrypted() => Storage::Deflate,
            _ => {
                return Err(
                    Cause::NotA("a zip of stored or deflated files, with no password").into()
                );
            }
        };
        entries.push(Entry {
            name: safe_name(&name)?,
            size: file.size(),
            offset: file.data_start().expect("opening an entry finds its data"),
            stored_size: file.compressed_size(),
            storage,
            key: 0,
            checksum: Some(file.crc32()),
        });
    }
    Ok(entries)
}
