//! How the game plays a file. Tracks, tables and pictures are all tested against this.

use crate::{Frame, Layer, Reanim, Span};

/// A layer at one moment, in the units of [`Frame`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose<'a> {
    /// The picture's top-left corner in pixels, y down.
    pub position: [f32; 2],
    /// Of the x and y axes, in degrees and not wrapped.
    pub angles: [f32; 2],
    pub scale: [f32; 2],
    /// From 0 to 1.
    pub alpha: f32,
    /// A layer that is not shown still has a place, which attachments follow.
    pub is_shown: bool,
    /// The latest frame reached. It gives what does not interpolate: picture, cel, text and font.
    pub frame: &'a Frame,
}

impl Reanim {
    /// Every layer, in draw order, at `phase` through a clip.
    ///
    /// `phase` is clamped to 0 (the clip's first frame) to 1 (its last). A clip of N frames lasts
    /// N / rate seconds, so its N - 1 intervals are each a little longer than 1 / rate. The last
    /// frame never interpolates to the first.
    pub fn sample(&self, clip: Span, phase: f64) -> impl Iterator<Item = Pose<'_>> {
        let position = clip.position(phase);
        self.layers.iter().map(move |layer| layer.pose_at(position))
    }
}

impl Layer {
    /// `position` counts frames of the whole file from 0.
    ///
    /// Numbers interpolate as they are, so 350 degrees to 10 goes the long way, and alpha is
    /// clamped only afterwards. A part goes as soon as the interval before a blank frame begins.
    pub fn pose_at(&self, position: f64) -> Pose<'_> {
        let (index, between) = (position as usize, position.fract() as f32);
        let (frame, next) = (self.frame(index), self.frame(index.saturating_add(1)));
        let mix = |field: fn(&Frame) -> f32| field(frame) + (field(next) - field(frame)) * between;
        Pose {
            position: [mix(|frame| frame.x), mix(|frame| frame.y)],
            angles: [mix(|frame| frame.kx), mix(|frame| frame.ky)],
            scale: [mix(|frame| frame.sx), mix(|frame| frame.sy)],
            alpha: mix(|frame| frame.alpha).clamp(0.0, 1.0),
            is_shown: !(frame.is_blank() || (next.is_blank() && between > 0.0)),
            frame,
        }
    }
}

impl Pose<'_> {
    /// The x and y axes.
    pub fn axes(&self) -> [[f32; 2]; 2] {
        let ([kx, ky], [sx, sy]) = (self.angles.map(f32::to_radians), self.scale);
        [[sx * kx.cos(), sx * kx.sin()], [-sy * ky.sin(), sy * ky.cos()]]
    }

    /// Of a picture of this size: top left, top right, bottom left, bottom right.
    pub fn corners(&self, [width, height]: [f32; 2]) -> [[f32; 2]; 4] {
        let [x, y] = self.axes();
        [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]]
            .map(|[u, v]| [0, 1].map(|axis| self.position[axis] + x[axis] * u + y[axis] * v))
    }
}

/// The smallest box around some points, as its least and greatest corner.
pub fn bounds(points: impl IntoIterator<Item = [f32; 2]>) -> Option<[[f32; 2]; 2]> {
    points.into_iter().map(|point| [point, point]).reduce(|[low, high], [[x, y], _]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
