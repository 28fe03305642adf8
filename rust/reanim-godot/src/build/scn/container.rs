//! Godot's binary resource file: tables of names and of resources, then each resource's body.

use std::borrow::Cow;
use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use byteorder::{LittleEndian, ReadBytesExt};
use rayon::prelude::*;

use super::variant::put_string;

const COMPRESSED_MAGIC: &[u8] = b"RSCC";
const ZSTD: u32 = 2;
const BLOCK: usize = 1 << 20;
const FORMAT: u32 = 6;
/// Named resource ids and UIDs, with single precision and no script class.
const FLAGS: u32 = 3;

pub struct Container<'a> {
    /// From after the magic to the table of names.
    header: &'a [u8],
    names: Vec<String>,
    name_indices: HashMap<String, u32>,
    /// Type and path.
    external: Vec<[String; 2]>,
    /// Each after those that it refers to.
    internal: Vec<String>,
    internal_indices: HashMap<String, usize>,
    pub bodies: Vec<Cow<'a, [u8]>>,
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Result<&'a [u8]> {
    bytes.split_off(..count).context("it ends early")
}

fn string(bytes: &mut &[u8]) -> Result<String> {
    let length = bytes.read_u32::<LittleEndian>()? as usize;
    Ok(std::str::from_utf8(take(bytes, length)?)?.trim_end_matches('\0').to_owned())
}

fn table<T>(bytes: &mut &[u8], entry: impl Fn(&mut &[u8]) -> Result<T>) -> Result<Vec<T>> {
    (0..bytes.read_u32::<LittleEndian>()?).map(|_| entry(bytes)).collect()
}

impl<'a> Container<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let start = file.strip_prefix(b"RSRC").context("it has no magic")?;
        let rest = &mut { start };
        take(rest, 16)?;
        ensure!(rest.read_u32::<LittleEndian>()? == FORMAT, "its version is not {FORMAT}");
        string(rest)?;
        take(rest, 8)?;
        ensure!(rest.read_u32::<LittleEndian>()? == FLAGS, "its flags are not {FLAGS}");
        take(rest, 8 + 11 * 4)?;
        let header = &start[..start.len() - rest.len()];

        let names = table(rest, string)?;
        let external = table(rest, |rest| {
            let type_and_path = [string(rest)?, string(rest)?];
            take(rest, 8).map(|_| type_and_path)
        })?;
        let places =
            table(rest, |rest| Ok((string(rest)?, rest.read_u64::<LittleEndian>()? as usize)))?;
        let (internal, starts): (Vec<_>, Vec<_>) = places.into_iter().unzip();
        let ends = starts.iter().skip(1).copied().chain([file.len()]);
        let bodies =
            starts.iter().zip(ends).map(|(&start, end)| file.get(start..end).map(Cow::Borrowed));
        let bodies = bodies.collect::<Option<_>>().context("a resource lies outside it")?;
        let internal_indices = internal.iter().cloned().zip(0..).collect();
        Ok(Self {
            header,
            names,
            name_indices: HashMap::new(),
            external,
            internal,
            internal_indices,
            bodies,
        })
    }

    /// Of the resource with this scene-unique id.
    pub fn index_of(&self, id: &str) -> Result<usize> {
        let index = self.internal_indices.get(&format!("local://{id}"));
        index.copied().with_context(|| format!("Godot did not save {id}"))
    }

    pub fn name(&mut self, name: &str) -> u32 {
        if let Some(&index) = self.name_indices.get(name) {
            return index;
        }
        self.name_indices.insert(name.to_owned(), self.names.len() as u32);
        self.names.push(name.to_owned());
        self.names.len() as u32 - 1
    }

    fn plain(&self) -> Vec<u8> {
        let count = |count: usize| (count as u32).to_le_bytes();
        let mut out = [self.header, &count(self.names.len())].concat();
        self.names.iter().for_each(|name| put_string(&mut out, name));
        out.extend(count(self.external.len()));
        for type_and_path in &self.external {
            type_and_path.iter().for_each(|text| put_string(&mut out, text));
            // No UID: whether a file has one yet depends on the order of import.
            out.extend((-1_i64).to_le_bytes());
        }
        out.extend(count(self.internal.len()));
        let mut offset = out.len() + self.internal.iter().map(|id| id.len() + 13).sum::<usize>();
        for (id, body) in self.internal.iter().zip(&self.bodies) {
            put_string(&mut out, id);
            out.extend((offset as u64).to_le_bytes());
            offset += body.len();
        }
        out.reserve_exact(offset - out.len());
        self.bodies.iter().for_each(|body| out.extend_from_slice(body));
        out
    }

    pub fn compressed(self) -> std::io::Result<Vec<u8>> {
        let plain = self.plain();
        drop(self);
        // Godot expects a last block that is short, or empty.
        let block = |index: usize| &plain[index * BLOCK..plain.len().min((index + 1) * BLOCK)];
        let blocks: Vec<Vec<u8>> = (0..=plain.len() / BLOCK)
            .into_par_iter()
            .map(|index| zstd::bulk::compress(block(index), 3))
            .collect::<std::io::Result<_>>()?;

        let sizes = blocks.iter().map(|block| block.len() as u32);
        let header = [ZSTD, BLOCK as u32, plain.len() as u32].into_iter().chain(sizes);
        let header: Vec<u8> = header.flat_map(u32::to_le_bytes).collect();
        Ok([COMPRESSED_MAGIC, &header, &blocks.concat(), COMPRESSED_MAGIC].concat())
    }
}
