//! What a rig shows at every frame of every clip.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use reanim::Span;

pub struct Samples {
    pub fps: f32,
    /// In draw order.
    pub parts: Vec<Part>,
    /// In the order that the rig asks for.
    pub clips: Vec<Clip>,
    /// The number of cels in each picture of the original that the rig has a texture for.
    pub columns: HashMap<Arc<str>, u32>,
}

/// A Sprite2D or a Marker2D.
pub struct Part {
    pub name: String,
    pub origin: Option<PartOrigin>,
}

/// The layer of the original that a part was made from.
#[derive(Clone, Copy)]
pub struct PartOrigin {
    pub layer: usize,
    pub is_renamed: bool,
}

pub struct Clip {
    pub name: String,
    pub origin: Option<ClipOrigin>,
    /// By frame, and then by part. Never empty.
    pub frames: Vec<Vec<Sample>>,
}

/// Where a clip is in the original.
#[derive(Clone, Copy)]
pub struct ClipOrigin {
    pub span: Span,
    /// The layer that is shown for just those frames. The whole timeline has none.
    pub marker: Option<usize>,
    pub is_renamed: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sample {
    /// From the picture's top left corner to the rig's space.
    pub transform: Affine2,
    /// Roughly, in radians, the angles of its axes with their whole turns.
    pub turns: Vec2,
    pub alpha: f32,
    pub is_visible: bool,
    pub is_additive: bool,
    pub picture: Picture,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    /// It is a Marker2D.
    Never,
    /// It is a Sprite2D with no texture.
    Missing,
    /// An id and a cel.
    Cel(Arc<str>, u32),
}
