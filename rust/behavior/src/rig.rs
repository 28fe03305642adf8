//! What the animated scene offers a graph.

use crate::graph::Mode;

#[derive(Debug, Default)]
pub struct Rig {
    pub clips: Vec<RigClip>,
    pub parts: Vec<Part>,
    /// `None` unless the scene is an imported animation.
    pub looks: Option<Vec<String>>,
    /// The way that a stride given as one number points.
    pub forward: [f32; 3],
}

impl Rig {
    pub fn is_imported_animation(&self) -> bool {
        self.looks.is_some()
    }
}

#[derive(Debug, Clone, Default)]
pub struct RigClip {
    pub name: String,
    pub seconds: f64,
    pub mode: Mode,
    /// How far the character has moved, at even steps from start to end. Empty if it does not.
    pub ground: Vec<[f32; 3]>,
    /// How far it has turned about the vertical, in radians, likewise.
    pub turns: Vec<f32>,
    /// The keys of its method and audio tracks: each one's phase, and its track and index.
    pub keys: Vec<(f64, [i32; 2])>,
    pub triggers: Vec<(f64, String)>,
}

/// A layer, node or bone.
#[derive(Debug)]
pub struct Part {
    /// Its own names, then its ancestors'. A mask that matches any of them takes it.
    pub names: Vec<String>,
}
