//! The binary file: a header, tables of names and of resources, then each resource's properties.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::{Object, Value};

const ENGINE_VERSION: [u32; 2] = [4, 6];
const FORMAT: u32 = 6;
/// Resources have named ids, and references have a field for a UID.
const FLAGS: u32 = 3;
const NO_UID: [u32; 2] = [u32::MAX; 2];
const RESERVED: [u32; 11] = [0; 11];

const COMPRESSED_MAGIC: &[u8] = b"RSCC";
const ZSTD: u32 = 2;
/// Godot's own 4 KiB blocks are too small for an atlas.
const BLOCK_SIZE: usize = 1 << 20;

#[derive(Debug)]
pub(crate) struct External {
    pub class: &'static str,
    pub path: String,
}

#[derive(Default)]
struct Writer {
    out: Vec<u8>,
    /// Property names and the parts of node paths, each with its index.
    names: HashMap<String, u32>,
}

/// The last of `resources` is the file's own.
pub(crate) fn write(externals: &[External], resources: Vec<Object>) -> Vec<u8> {
    let main_class = resources.last().map_or("Resource", |resource| resource.class);
    let mut bodies = Writer::default();
    let mut starts = Vec::new();
    for resource in resources {
        starts.push((format!("local://{}", resource.name), bodies.out.len()));
        bodies.string(resource.class);
        bodies.count(resource.properties.len());
        for (name, value) in &resource.properties {
            bodies.name(name);
            bodies.value(value);
        }
    }

    let mut head = Writer::default();
    let (is_big_endian, has_doubles, metadata_offset) = (0, 0, [0; 2]);
    head.words([is_big_endian, has_doubles, ENGINE_VERSION[0], ENGINE_VERSION[1], FORMAT]);
    head.string(main_class);
    head.words(metadata_offset.into_iter().chain([FLAGS]).chain(NO_UID).chain(RESERVED));
    let mut names: Vec<_> = bodies.names.iter().collect();
    names.sort_by_key(|(_, index)| **index);
    head.count(names.len());
    names.iter().for_each(|(name, _)| head.string(name));
    head.count(externals.len());
    for external in externals {
        head.string(external.class);
        head.string(&external.path);
        head.words(NO_UID);
    }
    head.count(starts.len());
    // Each entry is a length, the id, a zero and an offset.
    let table_size: usize = starts.iter().map(|(id, _)| 4 + id.len() + 1 + 8).sum();
    let first_body = head.out.len() + table_size;
    for (id, start) in &starts {
        head.string(id);
        head.out.extend(((first_body + start) as u64).to_le_bytes());
    }
    bodies.out.splice(..0, head.out);
    compress(&bodies.out)
}

fn compress(plain: &[u8]) -> Vec<u8> {
    // Godot expects a last block that is short, or empty.
    let block =
        |index: usize| &plain[index * BLOCK_SIZE..plain.len().min((index + 1) * BLOCK_SIZE)];
    let blocks: Vec<Vec<u8>> = (0..=plain.len() / BLOCK_SIZE)
        .into_par_iter()
        .map(|index| zstd::bulk::compress(block(index), 3).expect("compressing in memory succeeds"))
        .collect();
    let mut file = Writer { out: COMPRESSED_MAGIC.to_vec(), ..Writer::default() };
    file.words([ZSTD, BLOCK_SIZE as u32, plain.len() as u32]);
    blocks.iter().for_each(|block| file.count(block.len()));
    blocks.iter().for_each(|block| file.out.extend_from_slice(block));
    file.out.extend_from_slice(COMPRESSED_MAGIC);
    file.out
}

impl Writer {
    fn words(&mut self, words: impl IntoIterator<Item = u32>) {
        words.into_iter().for_each(|word| self.out.extend_from_slice(&word.to_le_bytes()));
    }

    fn count(&mut self, count: usize) {
        self.words([count as u32]);
    }

    fn floats(&mut self, numbers: &[f32]) {
        self.out.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    fn string(&mut self, text: &str) {
        self.count(text.len() + 1);
        self.out.extend(text.bytes().chain([0]));
    }

    fn name(&mut self, name: &str) {
        let index = self.names.get(name).copied().unwrap_or_else(|| {
            self.names.insert(name.to_owned(), self.names.len() as u32);
            self.names.len() as u32 - 1
        });
        self.words([index]);
    }

    /// Each starts with the format's number for its type.
    fn value(&mut self, value: &Value) {
        let tagged = |writer: &mut Self, tag: u32, numbers: &[f32]| {
            writer.words([tag]);
            writer.floats(numbers);
        };
        match value {
            Value::Nil => self.words([1]),
            Value::Bool(flag) => self.words([2, u32::from(*flag)]),
            Value::Int(number) => match i32::try_from(*number) {
                Ok(small) => self.words([3, small as u32]),
                Err(_) => self.words([40, *number as u32, (number >> 32) as u32]),
            },
            Value::Float(number) if f64::from(*number as f32) == *number => {
                tagged(self, 4, &[*number as f32]);
            }
            Value::Float(number) => {
                self.words([41]);
                self.out.extend(number.to_le_bytes());
            }
            Value::String(text) | Value::StringName(text) => {
                self.words([if matches!(value, Value::String(_)) { 5 } else { 44 }]);
                self.string(text);
            }
            Value::NodePath(path) => {
                let (nodes, properties) = path.split_once(':').unwrap_or((path, ""));
                let (nodes, properties) =
                    (nodes.split_terminator('/'), properties.split_terminator(':'));
                let counts = nodes.clone().count() | properties.clone().count() << 16;
                self.words([22, counts as u32]);
                nodes.chain(properties).for_each(|name| self.name(name));
            }
            Value::Vector2(numbers) => tagged(self, 10, numbers),
            Value::Vector2i([x, y]) => self.words([45, *x as u32, *y as u32]),
            Value::Rect2(numbers) => tagged(self, 11, numbers),
            Value::Aabb(numbers) => tagged(self, 15, numbers),
            Value::Color(numbers) => tagged(self, 20, numbers),
            Value::Internal(index) => self.words([24, 2, *index]),
            Value::External(index) => self.words([24, 3, *index]),
            Value::Dictionary(entries) => {
                self.words([26, entries.len() as u32]);
                entries
                    .iter()
                    .flat_map(|(key, item)| [key, item])
                    .for_each(|half| self.value(half));
            }
            Value::Array(items) => {
                self.words([30, items.len() as u32]);
                items.iter().for_each(|item| self.value(item));
            }
            Value::PackedByteArray(bytes) => {
                self.words([31, bytes.len() as u32]);
                self.out.extend_from_slice(bytes);
                self.out
                    .extend(std::iter::repeat_n(0, bytes.len().next_multiple_of(4) - bytes.len()));
            }
            Value::PackedInt32Array(numbers) => {
                self.words([32, numbers.len() as u32]);
                self.words(numbers.iter().map(|number| *number as u32));
            }
            Value::PackedFloat32Array(numbers) => {
                self.words([33, numbers.len() as u32]);
                self.floats(numbers);
            }
            Value::PackedFloat64Array(numbers) => {
                self.words([49, numbers.len() as u32]);
                self.out.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
            }
            Value::PackedStringArray(texts) => {
                self.words([34, texts.len() as u32]);
                texts.iter().for_each(|text| self.string(text));
            }
            Value::PackedVector2Array(points) => {
                self.words([37, points.len() as u32]);
                self.floats(points.as_flattened());
            }
            Value::PackedVector3Array(points) => {
                self.words([35, points.len() as u32]);
                self.floats(points.as_flattened());
            }
        }
    }
}
