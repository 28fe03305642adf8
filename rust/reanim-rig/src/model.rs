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
    /// The index of the layer that is shown for just those frames. `None` for the clip that plays
    /// the whole file.
    pub marker: Option<usize>,
    pub is_renamed: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sample {
    /// From the picture's top left corner to the rig's space.
    pub transform: Affine2,
    /// The approximate angles of the x and y axes, in radians. They tell how many whole turns the
    /// part has made, which `transform` cannot.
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
