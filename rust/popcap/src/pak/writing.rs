//! Writing a PC pak: an [`EntryList`], and then each body in its order.

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::time::SystemTime;

use super::listed::{END_OF_LIST, MAGIC, PC_KEY, Xor};
use super::names::safe_name;
use crate::{Cause, Encoding, Result, limits};

/// Windows counts tenths of a microsecond from 1601.
const SECONDS_FROM_1601_TO_1970: u64 = 11_644_473_600;

#[derive(Default)]
pub struct EntryList {
    records: Vec<u8>,
    upper_case_names: HashSet<String>,
    total_size: usize,
}

impl EntryList {
    /// `name` has `/` between its folders.
    pub fn add(
        &mut self,
        name: &str,
        size: u64,
        time: SystemTime,
        encoding: Encoding,
    ) -> Result<()> {
        let loses_its_end = name.split('/').any(|step| step.ends_with(['.', ' ']));
        if loses_its_end
            || name.contains(['\\', '<', '>', '"', '|', '?', '*'])
            || safe_name(name).is_err()
        {
            return Err(Cause::NotForAPak("Windows cannot have a file of this name").into());
        }
        if !self.upper_case_names.insert(name.to_uppercase()) {
            return Err(Cause::NotForAPak("another name differs only in letter case").into());
        }
        limits::at_most(limits::PAK_ENTRIES, self.upper_case_names.len(), "files")?;
        let size = i32::try_from(size).map_err(|_| Cause::NotForAPak("it has 2 GB or more"))?;
        self.total_size = self.total_size.saturating_add(size as usize);
        limits::at_most(limits::PAK_BYTES, self.total_size, "bytes in all files")?;
        let name = name.replace('/', "\\");
        let name = encoding.encode(&name)?;
        if name.len() > u8::MAX.into() {
            return Err(Cause::NotForAPak("its name has more than 255 bytes").into());
        }
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let ticks = (since_1970.as_secs() + SECONDS_FROM_1601_TO_1970).saturating_mul(10_000_000);
        self.add_record(&name, size as u32, ticks);
        Ok(())
    }

    fn add_record(&mut self, name: &[u8], size: u32, ticks: u64) {
        self.records.extend([0, name.len() as u8].iter().chain(name));
        self.records.extend(size.to_le_bytes().iter().chain(&ticks.to_le_bytes()));
    }

    /// All of the pak that comes before the first body.
    pub fn into_bytes(self) -> Vec<u8> {
        let plain = u64::from(MAGIC).to_le_bytes().into_iter().chain(self.records);
        plain.chain([END_OF_LIST]).map(|byte| byte ^ PC_KEY).collect()
    }
}

/// Writes a body as a PC pak stores it, and gives its size.
pub fn write_encoded_body(body: impl Read, to: &mut impl Write) -> io::Result<u64> {
    io::copy(&mut Xor { inner: body, key: PC_KEY }, to)
}

/// A pak in memory, for tests. Names are not checked, and are cut to the format's 255 bytes.
pub fn write(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut list = EntryList::default();
    for (name, body) in files {
        let name: Vec<u8> = name.as_ref().replace('/', "\\").bytes().take(255).collect();
        list.add_record(&name, body.as_ref().len() as u32, 0);
    }
    let bodies = files.iter().flat_map(|(_, body)| body.as_ref()).map(|byte| byte ^ PC_KEY);
    list.into_bytes().into_iter().chain(bodies).collect()
}
