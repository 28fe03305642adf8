//! The values that a file can hold, named as in Godot.

pub type Properties = Vec<(String, Value)>;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(String),
    StringName(String),
    /// Relative: `node/node:property:property`.
    NodePath(String),
    Vector2([f32; 2]),
    Vector2i([i32; 2]),
    /// Position, then size.
    Rect2([f32; 4]),
    /// Position, then size.
    Aabb([f32; 6]),
    Color([f32; 4]),
    /// A resource in the same file, as [`crate::Document::add`] gives it.
    Internal(u32),
    /// Another file, as [`crate::Document::external`] gives it.
    External(u32),
    Dictionary(Vec<(Value, Value)>),
    Array(Vec<Value>),
    PackedByteArray(Vec<u8>),
    PackedInt32Array(Vec<i32>),
    PackedFloat32Array(Vec<f32>),
    PackedFloat64Array(Vec<f64>),
    PackedStringArray(Vec<String>),
    PackedVector2Array(Vec<[f32; 2]>),
    PackedVector3Array(Vec<[f32; 3]>),
}

/// A resource or a node.
#[derive(Debug, Clone)]
pub struct Object {
    pub class: &'static str,
    /// A node's name, or a resource's id within its file.
    pub name: String,
    /// Set in this order on loading.
    pub properties: Properties,
    /// For a node that is the root of another scene, that scene. It then has no class.
    pub instance_of: Option<Value>,
}

impl Object {
    pub fn new(class: &'static str, name: impl Into<String>, properties: Properties) -> Self {
        Self { class, name: name.into(), properties, instance_of: None }
    }
}

/// `properties! { "name" => value, ... }`, with each value converted.
#[macro_export]
macro_rules! properties {
    ($($name:expr => $value:expr),* $(,)?) => {
        vec![$((String::from($name), $crate::Value::from($value))),*]
    };
}

impl From<Properties> for Value {
    fn from(entries: Properties) -> Self {
        Self::Dictionary(entries.into_iter().map(|(key, item)| (Self::String(key), item)).collect())
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident),* $(,)?) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Bool,
    i32 => Int,
    u32 => Int,
    i64 => Int,
    f32 => Float,
    f64 => Float,
    &str => String,
    String => String,
    [f32; 2] => Vector2,
    Vec<Value> => Array,
    Vec<u8> => PackedByteArray,
    Vec<i32> => PackedInt32Array,
    Vec<f32> => PackedFloat32Array,
    Vec<f64> => PackedFloat64Array,
    Vec<String> => PackedStringArray,
    Vec<[f32; 2]> => PackedVector2Array,
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}
