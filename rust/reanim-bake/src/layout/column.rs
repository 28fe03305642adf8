//! A layer at every frame, in Godot's units. Tracks and tables are both made from these.

use reanim::Frame;

use crate::character::{CUE_SUFFIX, Character, Layer, PictureId};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Key {
    /// From the root node.
    pub position: [f32; 2],
    /// Of the x and y axes, in radians and not wrapped.
    pub angles: [f32; 2],
    pub scale: [f32; 2],
    /// Not clamped.
    pub alpha: f32,
    pub blank: bool,
    pub additive: bool,
    pub picture: Option<PictureId>,
}

pub(super) struct Column<'a> {
    pub layer: &'a Layer,
    pub in_file: &'a reanim::Layer,
    /// One for each frame of the longest layer.
    pub keys: Vec<Key>,
}

impl Key {
    /// The picture, unless the frame is blank.
    pub fn drawn(&self) -> Option<PictureId> {
        self.picture.filter(|_| !self.blank)
    }
}

impl<'a> Column<'a> {
    pub fn new(character: &'a Character, layer: &'a Layer, origin: [f32; 2]) -> Self {
        let key = |frame: &Frame| Key {
            position: [frame.x - origin[0], frame.y - origin[1]],
            angles: [frame.kx.to_radians(), frame.ky.to_radians()],
            scale: [frame.sx, frame.sy],
            alpha: frame.alpha,
            blank: frame.is_blank(),
            additive: frame.additive,
            picture: character.pictures.of(frame),
        };
        let in_file = character.in_file(layer);
        let keys = (0..character.reanim.frame_count()).map(|index| key(in_file.frame(index)));
        Self { layer, in_file, keys: keys.collect() }
    }

    /// The name of the node that shows its cues.
    pub fn cue_node(&self) -> String {
        format!("{}{}", self.layer.node, if self.in_file.has_picture() { CUE_SUFFIX } else { "" })
    }

    pub fn rest_key(&self) -> &Key {
        &self.keys[self.layer.rest_frame]
    }
}
