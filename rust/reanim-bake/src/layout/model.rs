use std::ops::Range;

use crate::atlas::Atlas;
use crate::character::{CueId, PictureId};

/// The two triangles of a quad whose corners are top left, top right, bottom left, bottom right.
pub(crate) const QUAD_INDICES: [i32; 6] = [0, 1, 2, 2, 1, 3];

#[derive(Default)]
pub struct Layout {
    /// The root's children, in draw order.
    pub nodes: Vec<Node>,
    pub tracks: Vec<Track>,
    pub atlas: Atlas,
    /// A row a frame, then the pose at rest twice. Each layer has two entries in a row:
    /// x, y, kx, ky and then sx, sy, alpha and a code for what it shows.
    pub key_table: Vec<[f32; 4]>,
    pub changes: Changes,
    /// `None` in the Sprites layout.
    pub baked: Option<Baked>,
}

/// Which nodes change, and when. `runtime/tables/changes.gd` describes each field.
#[derive(Default)]
pub struct Changes {
    pub tracked: Vec<u8>,
    pub ever_posed: Vec<i32>,
    pub ever_moving: Vec<i32>,
    pub ever_fading: Vec<i32>,
    pub ever_switching: Vec<i32>,
    pub moving: Vec<Vec<i32>>,
    pub restyling: Vec<Vec<i32>>,
    pub stepping: Vec<Vec<i32>>,
    pub cues: Vec<CueChanges>,
}

pub struct CueChanges {
    pub layer: usize,
    pub by_frame: Vec<i32>,
    pub tracked: u8,
}

/// `runtime/shaders/pose.gdshaderinc` reads the table and the quads.
#[derive(Default)]
pub struct Baked {
    /// A header (layers, where the regions start), the keys, then two entries a region:
    /// x, y, width, height, and the page with the size of one of its pixels.
    pub table: Vec<[f32; 4]>,
    /// Four for each layer with a picture. The positions are of the pose at rest.
    pub positions: Vec<[f32; 2]>,
    /// The layer, and the corner from 0 to 3.
    pub corners: Vec<[f32; 2]>,
    pub indices: Vec<i32>,
    /// Where each layer's indices start, and where the last one's end.
    pub index_starts: Vec<i32>,
    /// The least and greatest corner of all that any clip can draw.
    pub bounds: [[f32; 2]; 2],
    /// The mesh nodes, with their layers. A layer with cues ends one, as its node comes next.
    pub pieces: Vec<(String, Range<usize>)>,
}

pub struct Node {
    pub name: String,
    pub kind: NodeKind,
    /// The pose at rest.
    pub properties: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NodeKind {
    Sprite {
        /// Whether it has the material that draws additively.
        additive: bool,
    },
    Marker,
    /// Shows a [cue](crate::character::Cue).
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
    /// For each of the character's clips.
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
    Picture(PictureId),
    /// On every visibility layer, or on none.
    Shown(bool),
    Flag(bool),
    Cue(CueId),
}

impl Value {
    pub fn is_discrete(self) -> bool {
        matches!(self, Self::Picture(_) | Self::Shown(_) | Self::Flag(_) | Self::Cue(_))
    }
}
