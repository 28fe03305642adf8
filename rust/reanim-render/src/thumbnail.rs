//! The pose at rest, for the FileSystem dock.

use std::io::Cursor;

use image::{ImageFormat, Pixel, RgbaImage, imageops};
use reanim::{Pose, bounds};
use reanim_bake::character::Character;

const SIDE: u32 = 128;

/// A PNG, or `None` if nothing is drawn.
pub fn thumbnail(character: &Character) -> Option<Vec<u8>> {
    let shown = character.parts_at_rest().filter(|(pose, _)| pose.alpha > 0.0);
    let parts: Vec<_> = shown.map(|(pose, id)| (pose, &character.pictures.images[id.0])).collect();
    let [low, high] = bounds(parts.iter().flat_map(|(pose, picture)| pose.corners(size(picture))))?;
    let zoom = SIDE as f32 / (high[0] - low[0]).max(high[1] - low[1]).max(1.0);

    let mut canvas = RgbaImage::new(SIDE, SIDE);
    for (pose, picture) in parts {
        let centred = |axis: usize| pose.position[axis] - (low[axis] + high[axis]) / 2.0;
        let position = [0, 1].map(|axis| centred(axis) * zoom + SIDE as f32 / 2.0);
        draw_part(
            &mut canvas,
            &Pose { position, scale: pose.scale.map(|s| s * zoom), ..pose },
            picture,
        );
    }
    let mut png = Cursor::new(Vec::new());
    canvas.write_to(&mut png, ImageFormat::Png).ok()?;
    Some(png.into_inner())
}

fn size(picture: &RgbaImage) -> [f32; 2] {
    [picture.width() as f32, picture.height() as f32]
}

fn draw_part(canvas: &mut RgbaImage, pose: &Pose, picture: &RgbaImage) {
    let [x_axis, y_axis] = pose.axes();
    let determinant = x_axis[0] * y_axis[1] - x_axis[1] * y_axis[0];
    let Some([low, high]) = bounds(pose.corners(size(picture))) else { return };
    let pixels = |axis: usize| low[axis] as u32..(high[axis].ceil() as u32).min(SIDE);
    for (x, y) in pixels(1).flat_map(|y| pixels(0).map(move |x| (x, y))) {
        let (dx, dy) = (x as f32 + 0.5 - pose.position[0], y as f32 + 0.5 - pose.position[1]);
        let u = (dx * y_axis[1] - dy * y_axis[0]) / determinant;
        let v = (dy * x_axis[0] - dx * x_axis[1]) / determinant;
        if let Some(mut colour) = imageops::interpolate_nearest(picture, u - 0.5, v - 0.5) {
            colour[3] = (f32::from(colour[3]) * pose.alpha) as u8;
            canvas.get_pixel_mut(x, y).blend(&colour);
        }
    }
}
