//! Every layer at every frame, in Godot's units and with pictures resolved. Tracks, tables and
//! thumbnails are all made from this.

use reanim::{Frame, Layer};

use crate::pictures::Pictures;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Key {
    pub position: [f32; 2],
    /// Of the x and y axes, in radians and not wrapped.
    pub angles: [f32; 2],
    pub scale: [f32; 2],
    /// Not clamped.
    pub alpha: f32,
    pub blank: bool,
    pub additive: bool,
    pub picture: Option<usize>,
}

pub struct Column {
    /// The layer's name in the file.
    pub name: String,
    /// Its name as a node.
    pub node: String,
    pub has_picture: bool,
    pub moves: bool,
    /// One for each frame of the longest layer.
    pub keys: Vec<Key>,
    /// An index into the scene's cues for each key, or empty if the layer has none.
    pub cues: Vec<usize>,
    /// The frame that it shows while nothing plays.
    pub rest: usize,
}

impl Key {
    fn new(frame: &Frame, origin: [f32; 2], pictures: &Pictures) -> Self {
        Self {
            position: [frame.x - origin[0], frame.y - origin[1]],
            angles: [frame.kx.to_radians(), frame.ky.to_radians()],
            scale: [frame.sx, frame.sy],
            alpha: frame.alpha,
            blank: frame.is_blank(),
            additive: frame.additive,
            picture: pictures.of(frame),
        }
    }

    /// The picture, unless the frame is blank.
    pub fn drawn(&self) -> Option<usize> {
        self.picture.filter(|_| !self.blank)
    }

    /// This key, placed part of the way to the next.
    pub fn towards(&self, next: &Self, part: f32) -> Self {
        let mix = |from: [f32; 2], to: [f32; 2]| {
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)
        };
        let (position, angles) = (mix(self.position, next.position), mix(self.angles, next.angles));
        Self { position, angles, scale: mix(self.scale, next.scale), ..*self }
    }

    /// The x and y axes.
    pub fn axes(&self) -> [[f32; 2]; 2] {
        let ([kx, ky], [sx, sy]) = (self.angles, self.scale);
        [[sx * kx.cos(), sx * kx.sin()], [-sy * ky.sin(), sy * ky.cos()]]
    }

    pub fn corners(&self, [width, height]: [f32; 2]) -> [[f32; 2]; 4] {
        let [x, y] = self.axes();
        [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]]
            .map(|[u, v]| [0, 1].map(|axis| self.position[axis] + x[axis] * u + y[axis] * v))
    }
}

impl Column {
    pub(crate) fn new(
        layer: &Layer,
        node: String,
        frame_count: usize,
        origin: [f32; 2],
        pictures: &Pictures,
    ) -> Self {
        let keys = (0..frame_count).map(|index| Key::new(layer.frame(index), origin, pictures));
        Self {
            name: layer.name.clone(),
            node,
            has_picture: layer.has_picture(),
            moves: layer.moves(),
            keys: keys.collect(),
            cues: Vec::new(),
            rest: 0,
        }
    }

    /// The name of the node that shows its cues.
    pub fn cue_node(&self) -> String {
        format!("{}{}", self.node, if self.has_picture { "#cue" } else { "" })
    }

    pub fn rest_key(&self) -> &Key {
        &self.keys[self.rest]
    }
}

/// The smallest box around some points, as its least and greatest corner.
pub(crate) fn bounds(points: impl Iterator<Item = [f32; 2]>) -> Option<[[f32; 2]; 2]> {
    points.map(|point| [point, point]).reduce(|[low, high], [[x, y], _]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
