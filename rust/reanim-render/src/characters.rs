//! A character's parts as sprites.

use glam::{Affine2, Vec4};
use image::RgbaImage;
use reanim::Pose;

use crate::Sprite;

pub(crate) fn transform_of(pose: &Pose) -> Affine2 {
    let [x_axis, y_axis] = pose.axes();
    Affine2::from_cols_array_2d(&[x_axis, y_axis, pose.position])
}

pub(crate) fn part<'a>(pose: &Pose, picture: &'a RgbaImage) -> Sprite<'a> {
    let sprite = Sprite::whole(picture, transform_of(pose), Vec4::ONE.with_w(pose.alpha));
    Sprite { is_additive: pose.frame.additive, ..sprite }
}
