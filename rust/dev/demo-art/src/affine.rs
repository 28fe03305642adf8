//! 2D transforms, in f64 so that rounding the results hides differences between platforms.

use std::ops::Mul;

pub type Point = [f64; 2];

#[derive(Clone, Copy)]
pub struct Affine {
    pub x_axis: Point,
    pub y_axis: Point,
    pub origin: Point,
}

impl Affine {
    pub const IDENTITY: Self = Self { x_axis: [1.0, 0.0], y_axis: [0.0, 1.0], origin: [0.0, 0.0] };

    /// Scales and turns (degrees, clockwise) about `pivot`, then moves `pivot` to `to`.
    pub fn about(pivot: Point, to: Point, turn: f64, [sx, sy]: Point) -> Self {
        let (sin, cos) = turn.to_radians().sin_cos();
        let placed =
            Self { x_axis: [sx * cos, sx * sin], y_axis: [-sy * sin, sy * cos], origin: to };
        Self { origin: placed.apply([-pivot[0], -pivot[1]]), ..placed }
    }

    pub fn apply(self, [x, y]: Point) -> Point {
        [0, 1].map(|i| self.origin[i] + x * self.x_axis[i] + y * self.y_axis[i])
    }

    /// The format's kx, ky, sx and sy.
    pub fn angles_and_scales(self) -> [f64; 4] {
        let ([a, b], [c, d]) = (self.x_axis, self.y_axis);
        [b.atan2(a).to_degrees(), (-c).atan2(d).to_degrees(), a.hypot(b), c.hypot(d)]
    }
}

impl Mul for Affine {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        let linear = Self { origin: [0.0, 0.0], ..self };
        Self {
            x_axis: linear.apply(inner.x_axis),
            y_axis: linear.apply(inner.y_axis),
            origin: self.apply(inner.origin),
        }
    }
}
