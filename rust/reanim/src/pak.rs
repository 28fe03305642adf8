//! `main.pak`: a list of files and then their bodies, with every byte scrambled.

use std::io::{self, Read};

use byteorder::{LittleEndian, ReadBytesExt};

use crate::{Error, Result, limits};

const MAGIC: u32 = 0xBAC0_4AC0;
const KEY: u8 = 0xF7;
const END: u8 = 0x80;

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// With `/`. It is relative and has no `..`, drive or device in it.
    pub name: String,
    pub offset: u64,
    pub size: u64,
}

/// Unscrambles what it reads.
pub struct Plain<R>(pub R);

impl<R: Read> Read for Plain<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        buffer[..count].iter_mut().for_each(|byte| *byte ^= KEY);
        Ok(count)
    }
}

pub(crate) fn is_pak(bytes: &[u8]) -> bool {
    Plain(bytes).read_u32::<LittleEndian>().is_ok_and(|magic| magic == MAGIC)
}

/// The entries of a pak of `size` bytes, all of which lie within it.
pub fn index(pak: impl Read, size: u64) -> Result<Vec<Entry>> {
    let mut pak = Plain(pak.take(size));
    if pak.read_u64::<LittleEndian>().ok().map(|header| header as u32) != Some(MAGIC) {
        return Err(Error::new("it is not a PopCap pak").at_offset(0));
    }
    let offset = |pak: &Plain<io::Take<_>>| size - pak.0.limit();
    let mut entries = Vec::new();
    loop {
        let at = offset(&pak) as usize;
        let cut_short = |_| Error::new("the list of files is cut short").at_offset(at);
        let Some((name, size)) = record(&mut pak).map_err(cut_short)? else { break };
        entries.push(Entry {
            name: safe_name(&name).map_err(|e| e.at_offset(at))?,
            offset: 0,
            size,
        });
        limits::at_most(limits::PAK_ENTRIES, entries.len(), "files")?;
    }
    let mut next = offset(&pak);
    for entry in &mut entries {
        (entry.offset, next) = (next, next + entry.size);
        if next > size {
            let cause =
                format!("it is cut short inside {:?}, as by an unfinished download", entry.name);
            return Err(Error::new(cause).at_offset(size as usize));
        }
    }
    Ok(entries)
}

fn record(pak: &mut impl Read) -> io::Result<Option<(String, u64)>> {
    if pak.read_u8()? & END != 0 {
        return Ok(None);
    }
    let mut name = vec![0; pak.read_u8()?.into()];
    pak.read_exact(&mut name)?;
    let (size, _time) = (pak.read_u32::<LittleEndian>()?, pak.read_u64::<LittleEndian>()?);
    Ok(Some((String::from_utf8_lossy(&name).into_owned(), size.into())))
}

/// Windows reads more names as something other than a file than other systems do.
fn safe_name(name: &str) -> Result<String> {
    let parts: Vec<_> = name.split(['\\', '/']).filter(|part| *part != ".").collect();
    let is_unsafe = |part: &&str| {
        let stem = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let numbered = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        part.trim_end_matches(['.', ' ']).is_empty()
            || part.contains(|c: char| c == ':' || c.is_control())
            || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
            || (["com", "lpt"].contains(&numbered) && stem.len() == 4)
    };
    if parts.is_empty() || parts.iter().any(is_unsafe) {
        return Err(Error::new(format!("the name {name:?} could lead outside the folder")));
    }
    Ok(parts.join("/"))
}

/// Names are cut to the format's 255 bytes.
pub fn write(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut out = u64::from(MAGIC).to_le_bytes().to_vec();
    for (name, body) in files {
        let name: Vec<u8> = name.as_ref().replace('/', "\\").bytes().take(255).collect();
        out.extend([0, name.len() as u8].iter().chain(&name));
        out.extend((body.as_ref().len() as u32).to_le_bytes().iter().chain(&[0; 8]));
    }
    out.push(END);
    files.iter().for_each(|(_, body)| out.extend(body.as_ref()));
    out.iter().map(|byte| byte ^ KEY).collect()
}
