//! Names from a file, made into names that Godot accepts. Users' scenes depend on these.

use std::collections::HashMap;

pub(crate) const PLAYER_NODE: &str = "AnimationPlayer";
/// The Baked layout's first mesh.
pub(crate) const MESH_NODE: &str = "Mesh";
/// Added to the name of a layer's node, for the node that shows its cues beside its picture.
pub const CUE_SUFFIX: &str = "#cue";

/// For a node that has no siblings.
pub fn node_name(wanted: &str) -> String {
    UniqueNames::for_nodes().take(wanted)
}

/// Hands out each name once. A repeat gets `#2`, `#3`..., whatever other names come between.
pub(super) struct UniqueNames {
    forbidden: &'static str,
    if_empty: &'static str,
    uses: HashMap<String, usize>,
}

impl UniqueNames {
    pub fn for_nodes() -> Self {
        Self::new(".:@/\"%", "layer", &[PLAYER_NODE, MESH_NODE])
    }

    pub fn for_clips() -> Self {
        Self::new("/:,[", "clip", &["RESET"])
    }

    fn new(forbidden: &'static str, if_empty: &'static str, reserved: &[&str]) -> Self {
        Self { forbidden, if_empty, uses: reserved.iter().map(|&name| (name.into(), 1)).collect() }
    }

    pub fn take(&mut self, wanted: &str) -> String {
        let clean = wanted.replace(|c: char| c.is_control() || self.forbidden.contains(c), "_");
        let base = if clean.trim().is_empty() { self.if_empty } else { clean.trim() };
        let mut name = base.to_owned();
        while self.uses.contains_key(&name) {
            let uses = self.uses.entry(base.to_owned()).or_default();
            *uses += 1;
            name = format!("{base}#{uses}");
        }
        self.uses.insert(name.clone(), 1);
        name
    }
}
