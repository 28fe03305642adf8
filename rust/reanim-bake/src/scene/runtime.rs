//! References to the addon's scripts.

use godot_resource::{Document, Properties, Value};

pub const RUNTIME: &str = "res://addons/reanim/runtime";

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
