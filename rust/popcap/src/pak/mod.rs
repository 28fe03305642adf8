//! `main.pak`: the game's files in one archive. PC, console and TV builds each have their own kind.

mod entry;
mod listed;
mod names;
mod writing;
mod zipped;

use std::io::{self, Read, Seek, SeekFrom};

pub use entry::Entry;
use entry::Storage;
pub use writing::{EntryList, write, write_encoded_body};

use crate::{Cause, Encoding, Error, Result, limits};

pub struct Pak {
    pub entries: Vec<Entry>,
}

/// Whether a file that starts with these bytes is a pak.
pub fn is_pak(start: &[u8]) -> bool {
    listed::key_of(start).is_some() || start.starts_with(zipped::MAGIC)
}

impl Pak {
    /// Reads the list of files, whose names are in `encoding`. Every body lies within `file`.
    pub fn read(mut file: impl Read + Seek, encoding: Encoding) -> Result<Self> {
        let mut start = Vec::new();
        let size = (file.by_ref().take(4).read_to_end(&mut start))
            .and_then(|_| file.seek(SeekFrom::End(0)))
            .map_err(|error| Cause::of_io(&error, "the header"))?;
        let entries = match listed::key_of(&start) {
            Some(key) => listed::entries(file, size, key, encoding)?,
            None if is_pak(&start) => zipped::entries(file, encoding)?,
            None => return Err(Error::new(Cause::NotA("a PopCap pak")).at_offset(0)),
        };
        let ends_late = |entry: &&Entry| entry.offset.saturating_add(entry.stored_size) > size;
        if let Some(entry) = entries.iter().find(ends_late) {
            let cause = Cause::CutShort(format!("{:?}", entry.name));
            return Err(Error::new(cause).at_offset(size as usize));
        }
        let total = entries.iter().fold(0_u64, |total, entry| total.saturating_add(entry.size));
        limits::at_most(limits::PAK_BYTES, total as usize, "bytes in a pak")?;
        Ok(Self { entries })
    }
}

impl Entry {
    /// Copies the body from the pak that listed it, without holding it in memory.
    pub fn copy(&self, mut pak: impl Read + Seek, to: &mut impl io::Write) -> io::Result<()> {
        pak.seek(SeekFrom::Start(self.offset))?;
        let stored = listed::Xor { inner: pak.take(self.stored_size), key: self.key };
        let body: Box<dyn Read> = match self.storage {
            Storage::Plain => Box::new(stored),
            Storage::Zlib => Box::new(flate2::read::ZlibDecoder::new(stored)),
            Storage::Deflate => Box::new(flate2::read::DeflateDecoder::new(stored)),
        };
        let body = flate2::CrcReader::new(body.take(self.size + 1));
        let mut body = io::BufReader::with_capacity(1 << 16, body);
        let cause = if io::copy(&mut body, to)? != self.size {
            Cause::WrongSize { stated: self.size as usize }
        } else if self.checksum.is_some_and(|stated| stated != body.get_ref().crc().sum()) {
            Cause::Damaged("its checksum is wrong".into())
        } else {
            return Ok(());
        };
        Err(io::Error::new(io::ErrorKind::InvalidData, cause))
    }
}
