//! References to the addon's scripts.

use godot_resource::{Document, Properties, Value};

pub const RUNTIME: &str = "res://addons/reanim/runtime";

/// The scripts that have a `class_name`.
const GLOBAL_CLASSES: [&str; 9] = [
    "attachment",
    "behavior/behavior",
    "behavior/behavior_view",
    "crowd",
    "effect",
    "instance/part_loader",
    "particles",
    "reanim",
    "trail",
];

/// From Godot 4.7, an export of selected scenes keeps only the global classes that those depend
/// on. Our scripts name each other's classes, and the user's may name any.
pub(super) fn depend_on_global_classes(document: &mut Document) {
    for name in GLOBAL_CLASSES {
        document.external("Script", &format!("{RUNTIME}/{name}.gd"));
    }
}

/// The script comes first, as the properties are its own.
pub(super) fn with_script(document: &mut Document, name: &str, mut set: Properties) -> Properties {
    let script = document.external("Script", &format!("{RUNTIME}/{name}.gd"));
    set.insert(0, ("script".into(), script));
    set
}

pub(super) fn scripted(document: &mut Document, script: &str, id: &str, set: Properties) -> Value {
    let set = with_script(document, script, set);
    document.add("Resource", id, set)
}
