//! A scene as plain data, one step from Godot's nodes and resources.

use crate::baked::Baked;
use crate::cues::Cue;
use crate::pictures::Atlas;
use crate::plan::Clip;
use crate::tables::Tables;

#[derive(Default)]
pub struct Scene {
    /// The root node's.
    pub name: String,
    /// The file that it was made from, relative to the project.
    pub source: String,
    pub origin: [f32; 2],
    /// The root's children, in draw order.
    pub nodes: Vec<Node>,
    pub clips: Vec<Clip>,
    pub tracks: Vec<Track>,
    pub atlas: Atlas,
    pub has_mipmaps: bool,
    /// The first is [`Cue::Nothing`].
    pub cues: Vec<Cue>,
    pub tables: Tables,
    /// `None` in the Sprites layout.
    pub baked: Option<Baked>,
}

pub struct Node {
    pub name: String,
    pub kind: NodeKind,
    /// The pose at rest.
    pub properties: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NodeKind {
    /// Whether it has the material that draws additively.
    Sprite {
        additive: bool,
    },
    Marker,
    /// Shows a [`Cue`].
    Cue,
    /// One of [`Baked::pieces`].
    Mesh(usize),
}

/// A property that some clip changes. Every clip has keys for it, so that no pose depends on
/// what played before.
pub struct Track {
    /// `node:property`.
    pub path: String,
    pub rest: Value,
    /// For each of the scene's clips.
    pub keys: Vec<Vec<TrackKey>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrackKey {
    pub time: f32,
    pub value: Value,
    /// The value stays until the next key, instead of moving towards it.
    pub hold: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Number(f32),
    Pair([f32; 2]),
    /// White with this alpha.
    Opacity(f32),
    /// A region of the atlas.
    Picture(usize),
    /// On the first visibility layer, or on none.
    Shown(bool),
    Flag(bool),
    /// One of the scene's cues.
    Cue(usize),
}

impl Value {
    pub fn is_discrete(self) -> bool {
        matches!(self, Self::Picture(_) | Self::Shown(_) | Self::Flag(_) | Self::Cue(_))
    }
}
