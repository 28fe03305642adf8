//! Pictures onto pixels.

use glam::{Affine2, UVec2, Vec2, Vec4};
use image::RgbaImage;
use tiny_skia::{
    BlendMode, Color, FilterQuality, Paint, Pattern, Pixmap, PixmapRef, Rect, SpreadMode, Transform,
};

/// How many pixels are checked for translucency at once.
const PIXELS_A_RUN: usize = 64;

/// A piece of a picture, placed.
#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    /// `None` fills the whole canvas.
    pub picture: Option<&'a RgbaImage>,
    /// Of the piece, within the picture.
    pub corner: UVec2,
    pub size: UVec2,
    /// From the piece's top left corner.
    pub transform: Affine2,
    /// Multiplies the picture's colour. Each channel is first clamped to 0 to 1.
    pub colour: Vec4,
    pub is_additive: bool,
}

pub struct Canvas {
    pixmap: Pixmap,
    /// From the sprites' space to pixels.
    view: Affine2,
    /// The piece being drawn, coloured and premultiplied.
    scratch: Vec<u8>,
}

impl<'a> Sprite<'a> {
    pub fn whole(picture: &'a RgbaImage, transform: Affine2, colour: Vec4) -> Self {
        let size = picture.dimensions().into();
        Self {
            picture: Some(picture),
            corner: UVec2::ZERO,
            size,
            transform,
            colour,
            is_additive: false,
        }
    }

    pub fn fill(colour: Vec4) -> Self {
        let (corner, size, transform) = Default::default();
        Self { picture: None, corner, size, transform, colour, is_additive: false }
    }

    /// The least and greatest corner of the pieces that can be seen.
    pub fn bounds(sprites: &[Self]) -> Option<[Vec2; 2]> {
        let corners = |sprite: &Self| {
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                .map(|at| sprite.transform.transform_point2(at * sprite.size.as_vec2()))
        };
        let seen =
            sprites.iter().filter(|sprite| sprite.picture.is_some() && sprite.colour.w > 0.0);
        let corners = seen.flat_map(corners).filter(|corner| corner.is_finite());
        reanim::bounds(corners.map(Into::into)).map(|corners| corners.map(Vec2::from))
    }
}

impl Canvas {
    /// Each side is at least one pixel.
    pub fn new(size: UVec2, view: Affine2, background: [u8; 4]) -> Self {
        let mut pixmap = Pixmap::new(size.x.max(1), size.y.max(1)).expect("the size is not zero");
        let [red, green, blue, alpha] = background;
        pixmap.fill(Color::from_rgba8(red, green, blue, alpha));
        Self { pixmap, view, scratch: Vec::new() }
    }

    pub fn draw(&mut self, sprite: &Sprite) {
        let colour = sprite.colour.max(Vec4::ZERO).min(Vec4::ONE);
        let blend_mode = if sprite.is_additive { BlendMode::Plus } else { BlendMode::SourceOver };
        let mut paint = Paint { blend_mode, anti_alias: false, ..Paint::default() };
        let (size, transform) = match sprite.picture {
            _ if colour.w == 0.0 => return,
            Some(_) if !self.overlaps(sprite) => return,
            Some(picture) => {
                let size = copy_piece(picture, sprite, colour, &mut self.scratch);
                let Some(piece) = PixmapRef::from_bytes(&self.scratch, size.x, size.y) else {
                    return;
                };
                let transform = self.view * sprite.transform;
                // tiny-skia does not filter a picture that is only moved, and would snap it to whole
                // pixels. A scale too small to see prevents that.
                let moves_by_whole_pixels = transform.translation.fract() == Vec2::ZERO;
                let scale = if moves_by_whole_pixels { 1.0 } else { 1.0 + 2.0 * f32::EPSILON };
                let (spread, filter) = (SpreadMode::Pad, FilterQuality::Bilinear);
                paint.shader =
                    Pattern::new(piece, spread, filter, 1.0, Transform::from_scale(scale, 1.0));
                (size, transform)
            }
            None => {
                paint.set_color(
                    Color::from_rgba(colour.x, colour.y, colour.z, colour.w)
                        .unwrap_or(Color::WHITE),
                );
                (UVec2::new(self.pixmap.width(), self.pixmap.height()), Affine2::IDENTITY)
            }
        };
        let [xx, xy, yx, yy, x, y] = transform.to_cols_array();
        if let Some(area) = Rect::from_xywh(0.0, 0.0, size.x as f32, size.y as f32) {
            self.pixmap.fill_rect(area, &paint, Transform::from_row(xx, xy, yx, yy, x, y), None);
        }
    }

    fn overlaps(&self, sprite: &Sprite) -> bool {
        let size = UVec2::new(self.pixmap.width(), self.pixmap.height()).as_vec2();
        Sprite::bounds(&[Sprite { transform: self.view * sprite.transform, ..*sprite }])
            .is_some_and(|[low, high]| low.cmplt(size).all() && high.cmpgt(Vec2::ZERO).all())
    }

    pub fn into_image(self) -> RgbaImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let mut bytes = self.pixmap.take();
        // Most of a frame is clear or opaque and needs no change, which is quick to tell of a run.
        let needs_change = |run: &[[u8; 4]]| {
            let is_translucent = |pixel| (1..255).contains(&(u32::from_le_bytes(pixel) >> 24));
            run.iter().fold(false, |found, &pixel| found | is_translucent(pixel))
        };
        for run in bytes.as_chunks_mut().0.chunks_mut(PIXELS_A_RUN).filter(|run| needs_change(run))
        {
            run.iter_mut().for_each(demultiply);
        }
        RgbaImage::from_raw(width, height, bytes).expect("it has every pixel")
    }
}

fn demultiply(pixel: &mut [u8; 4]) {
    let [red, green, blue, alpha] = *pixel;
    let scale = 255.0 / f32::from(alpha.max(1));
    let straight = |channel| (f32::from(channel) * scale + 0.5) as u8;
    *pixel = [straight(red), straight(green), straight(blue), alpha];
}

/// Copies the sprite's piece of the picture, coloured and premultiplied. Gives the size of the copy,
/// which is less than the sprite's if that reaches past the picture.
fn copy_piece(picture: &RgbaImage, sprite: &Sprite, colour: Vec4, into: &mut Vec<u8>) -> UVec2 {
    let whole = UVec2::from(picture.dimensions());
    let corner = sprite.corner.min(whole);
    let size = sprite.size.min(whole - corner);
    let factors = (colour * 255.0).round().as_uvec4().to_array().map(|factor| factor as u16);
    // A product of two bytes, divided by 255 and rounded.
    let times = |a: u16, b: u16| (a * b + 128 + ((a * b + 128) >> 8)) >> 8;
    into.resize(size.x as usize * size.y as usize * 4, 0);
    let rows = into.as_chunks_mut::<4>().0.chunks_exact_mut(size.x.max(1) as usize);
    for (y, row) in (corner.y..).zip(rows) {
        let source = &picture.as_chunks::<4>().0[(y * whole.x + corner.x) as usize..];
        for (to, from) in row.iter_mut().zip(source) {
            let [red, green, blue, alpha] =
                std::array::from_fn(|at| times(from[at].into(), factors[at]));
            *to = [times(red, alpha), times(green, alpha), times(blue, alpha), alpha]
                .map(|it| it as u8);
        }
    }
    size
}
