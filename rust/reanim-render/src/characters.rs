//! A character's parts as sprites.

use glam::{Affine2, UVec2, Vec4};
use reanim::Pose;
use reanim_bake::character::{Character, Look};

use crate::Sprite;

fn transform_of(pose: &Pose) -> Affine2 {
    let [x_axis, y_axis] = pose.axes();
    Affine2::from_cols_array_2d(&[x_axis, y_axis, pose.position])
}

/// What it shows while nothing plays, in draw order.
pub(crate) fn sprites_at_rest<'a>(
    character: &'a Character,
    look: Option<&Look>,
) -> Vec<Sprite<'a>> {
    let Character { reanim, layers, pictures, .. } = character;
    let shown =
        layers.iter().enumerate().filter(|(index, _)| look.is_none_or(|look| !look.hidden[*index]));
    let sprites = shown.filter_map(|(index, layer)| {
        let pose = reanim.layers[layer.index_in_file].pose_at(layer.rest_frame as f64);
        let original = pictures.of(pose.frame).filter(|_| pose.is_shown)?;
        let drawn = look.and_then(|look| look.swaps.get(&index)).unwrap_or(&original);
        let [original, drawn] = [original.0, drawn.0].map(|index| &pictures.images[index]);
        let spare = UVec2::from(original.dimensions()).as_vec2()
            - UVec2::from(drawn.dimensions()).as_vec2();
        let transform = transform_of(&pose) * Affine2::from_translation(spare / 2.0);
        let sprite = Sprite::whole(drawn, transform, Vec4::ONE.with_w(pose.alpha));
        Some(Sprite { is_additive: pose.frame.additive, ..sprite })
    });
    sprites.collect()
}
