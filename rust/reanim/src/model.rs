//! The checked animation.

use std::sync::Arc;

use popcap::{Cause, Result};

use crate::{RawFrame, RawLayer, RawReanim, Span, limits};

/// An animation that can be played. Made only by [`Reanim::check`], which guarantees that:
///
/// - the rate is positive and every number is finite;
/// - some layer has a frame;
/// - the size is within [`limits`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reanim {
    pub fps: f32,
    /// In draw order. Names may repeat.
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    pub name: String,
    /// Layers may differ in length; see [`Layer::frame`].
    pub frames: Vec<Frame>,
}

/// A layer at one frame. Its axes are X = sx (cos kx, sin kx) and Y = sy (-sin ky, cos ky).
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    /// The picture's top-left corner in pixels, y down.
    pub x: f32,
    pub y: f32,
    /// Degrees, not wrapped.
    pub kx: f32,
    pub ky: f32,
    pub sx: f32,
    pub sy: f32,
    /// Below 0 the frame is blank. Otherwise the column of a picture strip.
    pub f: f32,
    /// Not clamped: the game clamps after interpolating.
    pub alpha: f32,
    pub image: Option<Arc<str>>,
    pub font: Option<Arc<str>>,
    pub text: Option<Arc<str>>,
    pub additive: bool,
}

/// The values before any is set.
const START: Frame = Frame {
    x: 0.0,
    y: 0.0,
    kx: 0.0,
    ky: 0.0,
    sx: 1.0,
    sy: 1.0,
    f: 0.0,
    alpha: 1.0,
    image: None,
    font: None,
    text: None,
    additive: false,
};
static ABSENT: Frame = {
    let mut frame = START;
    frame.f = -1.0;
    frame
};

impl Default for Frame {
    fn default() -> Self {
        START
    }
}

impl Frame {
    pub fn is_blank(&self) -> bool {
        self.f < 0.0
    }

    /// x, y, kx, ky, sx, sy.
    pub fn placement(&self) -> [f32; 6] {
        [self.x, self.y, self.kx, self.ky, self.sx, self.sy]
    }

    /// In the order of [`RawFrame::NUMBERS`].
    pub fn numbers(&self) -> [f32; 8] {
        [self.x, self.y, self.kx, self.ky, self.sx, self.sy, self.f, self.alpha]
    }

    fn apply(&mut self, change: &RawFrame) -> Result<()> {
        let Self { x, y, kx, ky, sx, sy, f, alpha, image, font, text, additive } = self;
        for (index, number) in [x, y, kx, ky, sx, sy, f, alpha].into_iter().enumerate() {
            *number = change.numbers[index].unwrap_or(*number);
            if !number.is_finite() {
                return Err(Cause::bad_value(RawFrame::NUMBERS[index], number, "a number").into());
            }
        }
        for (word, changed) in [image, font, text].into_iter().zip(&change.words) {
            if changed.is_some() {
                word.clone_from(changed);
            }
        }
        if let Some(blend) = &change.words[RawFrame::BLEND] {
            *additive = blend.eq_ignore_ascii_case("add");
        }
        Ok(())
    }
}

impl Layer {
    /// A short layer holds its last frame, and one with no frames is blank.
    pub fn frame(&self, index: usize) -> &Frame {
        self.frames.get(index).or(self.frames.last()).unwrap_or(&ABSENT)
    }

    pub fn has_picture(&self) -> bool {
        // A picture, once set, is never unset.
        self.frames.last().is_some_and(|frame| frame.image.is_some())
    }

    pub fn moves(&self) -> bool {
        self.frames.array_windows().any(|[frame, next]| frame.placement() != next.placement())
    }

    /// From the first to the last frame that is not blank.
    pub fn span(&self) -> Option<Span> {
        let shown = |frame: &Frame| !frame.is_blank();
        let first = self.frames.iter().position(shown)?;
        Some(Span { first, last: self.frames.iter().rposition(shown)? })
    }

    fn check(raw: &RawLayer) -> Result<Self> {
        let mut current = START;
        let mut frames = Vec::with_capacity(raw.frames.len());
        for (index, change) in raw.frames.iter().enumerate() {
            current.apply(change).map_err(|error| error.in_layer(&raw.name).in_frame(index))?;
            frames.push(current.clone());
        }
        Ok(Self { name: raw.name.clone(), frames })
    }
}

impl Reanim {
    pub fn check(raw: &RawReanim) -> Result<Self> {
        if !(0.001..=10_000.0).contains(&raw.fps) {
            return Err(Cause::bad_value("the rate", raw.fps, "from 0.001 to 10000").into());
        }
        let longest = raw.frame_count();
        if longest == 0 {
            return Err(Cause::Lacks("frames".into()).into());
        }
        limits::check_size(raw.layers.len(), longest)?;
        let layers = raw.layers.iter().map(Layer::check).collect::<Result<_>>()?;
        Ok(Self { fps: raw.fps, layers })
    }

    /// See [`RawReanim::pad`].
    pub fn padded(&self) -> Self {
        let raw = |layer: &Layer| RawLayer {
            name: layer.name.clone(),
            frames: crate::encode(&layer.frames),
        };
        let mut raw = RawReanim {
            fps: self.fps,
            layers: self.layers.iter().map(raw).collect(),
            xnb_scale: 0,
        };
        raw.pad();
        Self::check(&raw).unwrap_or_else(|_| self.clone())
    }

    /// The length of the longest layer; at least 1.
    pub fn frame_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.frames.len()).max().unwrap_or(1)
    }

    /// How far the `_ground` layer has slid along x by each frame, or nothing if there is none.
    /// Only differences within one clip mean anything.
    pub fn ground_travel(&self) -> Vec<f32> {
        let Some(ground) = self.layer("_ground") else { return Vec::new() };
        let mut travel = vec![0.0];
        for index in 1..self.frame_count() {
            let (from, to) = (ground.frame(index - 1), ground.frame(index));
            let step = if from.is_blank() || to.is_blank() { 0.0 } else { to.x - from.x };
            travel.push(travel[index - 1] + step);
        }
        travel
    }

    /// As in the game, letter case is ignored and the first of a repeated name wins.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name))
    }
}
