//! PopCap's own paks: a list of files, then their bodies in the same order.
//!
//! A PC pak has every byte XORed with a key. A console pak has not, and has padding before each
//! body; in one kind the bodies are zlib streams, and the list gives both sizes.

use std::io::{self, Read, Seek, SeekFrom};

use byteorder::{LittleEndian, ReadBytesExt};

use super::entry::{Entry, Storage};
use super::names::{Names, safe_name};
use crate::{Cause, Encoding, Error, Result, limits};

pub(super) const MAGIC: u32 = 0xBAC0_4AC0;
pub(super) const PC_KEY: u8 = 0xF7;
const HEADER_SIZE: u64 = 8;
/// In a record's flags.
pub(super) const END_OF_LIST: u8 = 0x80;

pub(super) struct Xor<R> {
    pub inner: R,
    pub key: u8,
}

impl<R: Read> Read for Xor<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, key) = (self.inner.read(buffer)?, self.key);
        buffer[..count].iter_mut().for_each(|byte| *byte ^= key);
        Ok(count)
    }
}

/// What a pak that starts with these bytes is XORed with. `None` if it is no such pak.
pub(super) fn key_of(start: &[u8]) -> Option<u8> {
    let magic = |key| Xor { inner: start, key }.read_u32::<LittleEndian>().ok();
    [PC_KEY, 0].into_iter().find(|&key| magic(key) == Some(MAGIC))
}

#[derive(Clone, Copy)]
struct Kind {
    storage: Storage,
    is_padded: bool,
}

const PC: Kind = Kind { storage: Storage::Plain, is_padded: false };
const CONSOLE: Kind = Kind { storage: Storage::Plain, is_padded: true };
const COMPRESSED_CONSOLE: Kind = Kind { storage: Storage::Zlib, is_padded: true };

/// An entry whose name is still bytes.
struct Record {
    offset_in_list: u64,
    name: Vec<u8>,
    entry: Entry,
}

pub(super) fn entries(
    file: impl Read + Seek,
    size: u64,
    key: u8,
    encoding: Encoding,
) -> Result<Vec<Entry>> {
    let mut pak = Xor { inner: file, key };
    // Nothing says which kind a pak without the key is, but only one accounts for all its bytes.
    // Some tools write a PC pak without it.
    let kinds: &[Kind] = if key == PC_KEY { &[PC] } else { &[CONSOLE, COMPRESSED_CONSOLE, PC] };
    let mut readings: Vec<_> = kinds.iter().map(|&kind| records(&mut pak, kind)).collect();
    let is_exact = |reading: &Result<(_, u64)>| reading.as_ref().is_ok_and(|(_, end)| *end == size);
    let best =
        readings.iter().position(is_exact).or_else(|| readings.iter().position(Result::is_ok));
    let best =
        best.filter(|&index| kinds[index].is_padded || is_exact(&readings[index])).unwrap_or(0);
    let mut names = Names::default();
    let named = |Record { offset_in_list, name, entry }| {
        let name = names.decode(&name, encoding).and_then(|name| safe_name(&name));
        Ok(Entry { name: name.map_err(|error| error.at_offset(offset_in_list as usize))?, ..entry })
    };
    readings.swap_remove(best)?.0.into_iter().map(named).collect()
}

/// The list read as one of this kind, and the offset at which the last body would end.
fn records(pak: &mut Xor<impl Read + Seek>, kind: Kind) -> Result<(Vec<Record>, u64)> {
    let failed = |what: &'static str, at: u64| {
        move |error| Error::new(Cause::of_io(&error, what)).at_offset(at as usize)
    };
    let (mut records, mut at) = (Vec::new(), HEADER_SIZE);
    pak.inner.seek(SeekFrom::Start(at)).map_err(failed("the header", 0))?;
    while let Some(record) = record(pak, kind, &mut at).map_err(failed("the list of files", at))? {
        records.push(record);
        limits::at_most(limits::PAK_ENTRIES, records.len(), "files")?;
    }
    for Record { entry, .. } in &mut records {
        if kind.is_padded {
            let sought = pak.inner.seek(SeekFrom::Start(at));
            let padding = sought.and_then(|_| pak.read_u16::<LittleEndian>());
            at += 2 + u64::from(padding.map_err(failed("the files", at))?);
        }
        (entry.offset, at) = (at, at + entry.stored_size);
    }
    Ok((records, at))
}

/// Reads the record at the offset `at`, and moves `at` past it. `None` at the end of the list.
fn record(pak: &mut Xor<impl Read>, kind: Kind, at: &mut u64) -> io::Result<Option<Record>> {
    let offset_in_list = *at;
    if pak.read_u8()? & END_OF_LIST != 0 {
        *at += 1;
        return Ok(None);
    }
    let mut name = vec![0; pak.read_u8()?.into()];
    pak.read_exact(&mut name)?;
    let stored_size = pak.read_u32::<LittleEndian>()?.into();
    let is_compressed = kind.storage == Storage::Zlib;
    let size = if is_compressed { pak.read_u32::<LittleEndian>()?.into() } else { stored_size };
    let _file_time = pak.read_u64::<LittleEndian>()?;
    *at += name.len() as u64 + if is_compressed { 18 } else { 14 };
    let (storage, key) = (kind.storage, pak.key);
    let entry =
        Entry { name: String::new(), size, offset: 0, stored_size, storage, key, checksum: None };
    Ok(Some(Record { offset_in_list, name, entry }))
}
