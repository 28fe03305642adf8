//! The values that we write into a resource's body, in Godot's encoding.

pub enum Stored<'a> {
    Bool(bool),
    Int(u32),
    Float(f32),
    Text(&'a str),
    Vector2([f32; 2]),
    Colour([f32; 4]),
    /// Indices of names: the nodes, then the properties.
    Path(Vec<u32>, Vec<u32>),
    /// By its index in the file.
    Resource(usize),
    Dictionary(Vec<(&'a str, Stored<'a>)>),
    Array(Vec<Stored<'a>>),
    Bytes(&'a [u8]),
    Floats(Vec<f32>),
}

pub fn put_string(out: &mut Vec<u8>, text: &str) {
    out.extend((text.len() as u32 + 1).to_le_bytes());
    out.extend(text.bytes().chain([0]));
}

fn put(out: &mut Vec<u8>, words: impl IntoIterator<Item = u32>) {
    words.into_iter().for_each(|word| out.extend_from_slice(&word.to_le_bytes()));
}

impl Stored<'_> {
    /// Each starts with Godot's number for its type.
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Bool(flag) => put(out, [2, u32::from(*flag)]),
            Self::Int(number) => put(out, [3, *number]),
            Self::Float(number) => put(out, [4, number.to_bits()]),
            Self::Text(text) => {
                put(out, [5]);
                put_string(out, text);
            }
            Self::Vector2(pair) => put(out, [10].into_iter().chain(pair.map(f32::to_bits))),
            Self::Colour(colour) => put(out, [20].into_iter().chain(colour.map(f32::to_bits))),
            Self::Path(nodes, properties) => {
                put(out, [22, nodes.len() as u32 | (properties.len() as u32) << 16]);
                put(out, nodes.iter().chain(properties).copied());
            }
            Self::Resource(index) => put(out, [24, 2, *index as u32]),
            Self::Dictionary(entries) => {
                put(out, [26, entries.len() as u32]);
                for (key, value) in entries {
                    Stored::Text(key).write(out);
                    value.write(out);
                }
            }
            Self::Array(items) => {
                put(out, [30, items.len() as u32]);
                items.iter().for_each(|item| item.write(out));
            }
            Self::Bytes(bytes) => {
                put(out, [31, bytes.len() as u32]);
                out.extend_from_slice(bytes);
                out.resize(out.len() + bytes.len().next_multiple_of(4) - bytes.len(), 0);
            }
            Self::Floats(numbers) => {
                put(out, [33, numbers.len() as u32]);
                put(out, numbers.iter().map(|number| number.to_bits()));
            }
        }
    }
}

/// `properties` are by the index of their name.
pub fn body(class: &str, properties: &[(u32, Stored)]) -> Vec<u8> {
    let mut out = Vec::new();
    put_string(&mut out, class);
    put(&mut out, [properties.len() as u32]);
    for (name, value) in properties {
        put(&mut out, [*name]);
        value.write(&mut out);
    }
    out
}
