//! What the roots of animations and effects share.

use godot_resource::{Document, Object, Properties, properties};

use super::runtime::{depend_on_global_classes, scripted, with_script};
use crate::Settings;
use crate::character::node_name;
use crate::settings::Filter;

/// The root's metadata that holds its tables. A property would be lost when the user replaces the
/// root's script.
pub const DATA_META: &str = "_reanim";
/// The property of those tables that holds the `res://` path of the imported file.
pub const SOURCE_PROPERTY: &str = "source";

pub struct ImportedScene<'a> {
    /// The imported file, relative to the project.
    pub source: &'a str,
    pub settings: &'a Settings,
    /// Becomes the root's configuration warning, unless it is empty.
    pub error: &'a str,
}

pub(super) struct Root<'a> {
    pub name: &'a str,
    pub script: &'a str,
    pub properties: Properties,
    pub data_script: &'a str,
    pub data: Properties,
}

impl ImportedScene<'_> {
    pub(super) fn add_root(&self, document: &mut Document, mut root: Root) {
        root.data.extend(properties! {
            SOURCE_PROPERTY => format!("res://{}", self.source),
            "error" => self.error,
        });
        let data = scripted(document, root.data_script, "data", root.data);
        let mut set = properties! { format!("metadata/{DATA_META}") => data };
        set.extend(self.texture_filter().map(|filter| ("texture_filter".into(), filter.into())));
        set.extend(root.properties);
        let set = with_script(document, root.script, set);
        depend_on_global_classes(document);
        document.add_node(Object::new("Node2D", node_name(root.name), set));
    }

    /// A `CanvasItem.TextureFilter`, unless it is the parent's.
    fn texture_filter(&self) -> Option<i32> {
        match (self.settings.filter, self.settings.mipmaps) {
            (Filter::Inherit, false) => None,
            (Filter::Nearest, false) => Some(1),
            (Filter::Linear, false) => Some(2),
            (Filter::Nearest, true) => Some(3),
            (Filter::Inherit | Filter::Linear, true) => Some(4),
        }
    }
}
