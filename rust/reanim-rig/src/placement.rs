//! One part at one frame: from what the rig shows to the file's numbers.

use std::f32::consts::PI;

use glam::{Affine2, Vec2};
use reanim::Frame;

use crate::{Picture, Sample, Samples};

/// In pixels. A smaller difference comes from Godot rounding the times of keys, and is not an edit.
const SAME_POSITION: f32 = 0.02;
/// The same for an axis or an alpha.
const SAME_FACTOR: f32 = 0.0005;

fn transform_of(frame: &Frame) -> Affine2 {
    let [x, y] = [frame.kx, frame.ky].map(|angle| Vec2::from_angle(angle.to_radians()));
    Affine2::from_cols(x * frame.sx, y.perp() * frame.sy, Vec2::new(frame.x, frame.y))
}

/// The angle in degrees and the scale of an axis. An axis and its opposite at a negative scale are
/// the same, so it takes whichever angle is nearest to `near`.
fn angle_and_scale(axis: Vec2, near: f32) -> (f32, f32) {
    let angle = if axis.length() < 1e-6 { near } else { axis.to_angle() };
    let angle = angle + ((near - angle) / PI).round() * PI;
    (rounded(angle.to_degrees()), rounded(axis.dot(Vec2::from_angle(angle))))
}

/// Without the noise of going through a matrix, so that the file sets only what changes.
fn rounded(number: f32) -> f32 {
    // Adding 0 turns -0 into 0.
    ((f64::from(number) * 1e4).round() / 1e4) as f32 + 0.0
}

/// `original`, changed only where `sample` differs from it.
pub(crate) fn merged(original: &Frame, sample: &Sample, rig: &Samples) -> Frame {
    let (mut frame, was, is) = (original.clone(), transform_of(original), sample.transform);
    if !is.translation.abs_diff_eq(was.translation, SAME_POSITION) {
        [frame.x, frame.y] = is.translation.to_array().map(rounded);
    }
    if !is.x_axis.abs_diff_eq(was.x_axis, SAME_FACTOR) {
        (frame.kx, frame.sx) = angle_and_scale(is.x_axis, sample.turns.x);
    }
    if !is.y_axis.abs_diff_eq(was.y_axis, SAME_FACTOR) {
        (frame.ky, frame.sy) = angle_and_scale(-is.y_axis.perp(), sample.turns.y);
    }
    if (sample.alpha - original.alpha.clamp(0.0, 1.0)).abs() > SAME_FACTOR {
        frame.alpha = rounded(sample.alpha);
    }
    frame.additive =
        if sample.picture == Picture::Never { original.additive } else { sample.is_additive };

    let columns = original.image.as_ref().and_then(|id| rig.columns.get(id));
    let (is_shown, cel) = match &sample.picture {
        Picture::Cel(id, cel) => {
            frame.image = Some(id.clone());
            (sample.is_visible, Some(*cel))
        }
        // The format cannot take a picture away again.
        Picture::Missing if columns.is_some() => (false, None),
        Picture::Missing | Picture::Never => (sample.is_visible, None),
    };
    let original_cel = original.f.round() as u32 % columns.unwrap_or(&1);
    if is_shown == original.is_blank() || (is_shown && cel.is_some_and(|cel| cel != original_cel)) {
        frame.f = if is_shown { cel.unwrap_or(0) as f32 } else { -1.0 };
    }
    frame
}

/// Takes whole turns off, so that no part spins between two frames more than it did in `originals`.
pub(crate) fn keep_angles_continuous(frames: &mut [Frame], originals: &[Frame]) {
    for index in 1..frames.len() {
        let (before, was) = (frames[index - 1].clone(), [&originals[index - 1], &originals[index]]);
        let unwound =
            |angle: f32, expected: f32| angle + ((expected - angle) / 360.0).round() * 360.0;
        frames[index].kx = unwound(frames[index].kx, before.kx + was[1].kx - was[0].kx);
        frames[index].ky = unwound(frames[index].ky, before.ky + was[1].ky - was[0].ky);
    }
}
