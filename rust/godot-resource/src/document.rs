use crate::container::{self, External};
use crate::{Object, Properties, Value, packed_scene};

/// A file being put together: a scene if it has nodes, or else the resource that was added last.
#[derive(Debug, Default)]
pub struct Document {
    externals: Vec<External>,
    /// Each after those that it refers to.
    resources: Vec<Object>,
    /// The root, and then its children.
    nodes: Vec<Object>,
}

impl Document {
    /// `id` is unique within the file, and only letters, digits and `_`. When the editor reloads
    /// the file, it keeps the object of each id.
    pub fn add(&mut self, class: &'static str, id: impl Into<String>, set: Properties) -> Value {
        self.resources.push(Object::new(class, id, set));
        Value::Internal(self.resources.len() as u32 - 1)
    }

    /// A reference to the file at a `res://` or `uid://` path, which need not be imported yet.
    pub fn external(&mut self, class: &'static str, path: &str) -> Value {
        let known = self.externals.iter().position(|external| external.path == path);
        Value::External(known.unwrap_or_else(|| {
            self.externals.push(External { class, path: path.to_owned() });
            self.externals.len() - 1
        }) as u32)
    }

    /// The first is the root, and the rest are its children.
    pub fn add_node(&mut self, node: Object) {
        self.nodes.push(node);
    }

    /// Every resource and node, each with the path of its script if it has one.
    pub fn objects(&self) -> impl Iterator<Item = (&Object, Option<&str>)> {
        self.resources.iter().chain(&self.nodes).map(|object| {
            let script = object.properties.iter().find_map(|(name, value)| match value {
                Value::External(index) if name == "script" => Some(*index as usize),
                _ => None,
            });
            (object, script.map(|index| self.externals[index].path.as_str()))
        })
    }

    /// The compressed file.
    pub fn into_bytes(mut self) -> Vec<u8> {
        if !self.nodes.is_empty() {
            self.resources.push(packed_scene::pack(self.nodes));
        }
        container::write(&self.externals, self.resources)
    }
}
