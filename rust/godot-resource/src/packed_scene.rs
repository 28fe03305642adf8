//! Nodes as a PackedScene holds them: tables of names and values, and a list of indices into them.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

use crate::{Object, Value, properties};

const VERSION: i32 = 3;
const NONE: i32 = -1;
const ROOT: i32 = 0;
/// In place of the class of a node that comes from another scene.
const INSTANTIATED: i32 = i32::MAX;

/// `nodes` is the root, and then its children.
pub(crate) fn pack(nodes: Vec<Object>) -> Object {
    let (mut names, mut name_indices) = (Vec::new(), HashMap::new());
    let mut name_index = |name: &str| {
        *name_indices.entry(name.to_owned()).or_insert_with(|| {
            names.push(name.to_owned());
            names.len() as i32 - 1
        })
    };
    let mut values = Vec::new();
    let mut value_index = |value: Value| {
        values.push(value);
        values.len() as i32 - 1
    };

    let (mut fields, mut ids) = (Vec::new(), Vec::new());
    for (index, Object { class, name, properties, instance_of }) in nodes.into_iter().enumerate() {
        let (parent, path) =
            if index == 0 { (NONE, ".".into()) } else { (ROOT, format!("./{name}")) };
        // Inherited scenes store these ids, so each follows from the node's path.
        ids.push((xxh3_64(path.as_bytes()) >> 33).max(1) as i32);
        let class = if instance_of.is_some() { INSTANTIATED } else { name_index(class) };
        let (owner, instance) = (parent, instance_of.map_or(NONE, &mut value_index));
        fields.extend([parent, owner, class, name_index(&name), instance, properties.len() as i32]);
        for (property, value) in properties {
            fields.extend([name_index(&property), value_index(value)]);
        }
        let group_count = 0;
        fields.push(group_count);
    }
    let none = || Value::Array(Vec::new());
    let bundle = properties! {
        "names" => names,
        "variants" => values,
        "node_count" => ids.len(),
        "nodes" => fields,
        "node_ids" => ids,
        "conn_count" => 0,
        "conns" => Vec::<i32>::new(),
        "node_paths" => none(),
        "id_paths" => none(),
        "editable_instances" => none(),
        "version" => VERSION,
    };
    Object::new("PackedScene", "scene", properties! { "_bundled" => bundle })
}
