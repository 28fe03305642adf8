//! Pictures and tables of numbers as Godot's textures.

use glam::UVec2;
use godot_resource::{Document, Value, properties};
use image::{RgbaImage, imageops};

use crate::atlas::{Atlas, Region};

/// The resources that hold an atlas.
pub(super) struct Textures {
    pub pages: Vec<Value>,
    /// An AtlasTexture for each region.
    pub pictures: Vec<Value>,
}

/// The content of an RGBA8 Image.
pub(super) struct Pixels {
    pub size: (u32, u32),
    pub has_mipmaps: bool,
    pub bytes: Vec<u8>,
}

/// The shaders assume this width when they look a number up.
const TABLE_WIDTH: usize = 2048;

impl Pixels {
    /// A pixel for each 32-bit word, since many phones would turn a texture of floats into half floats.
    pub fn of_table(words: &[u32]) -> Self {
        let width = words.len().clamp(1, TABLE_WIDTH);
        let height = words.len().div_ceil(width).max(1);
        let mut bytes = bytemuck::cast_slice(words).to_vec();
        bytes.resize(width * height * 4, 0);
        Self { size: (width as u32, height as u32), has_mipmaps: false, bytes }
    }

    pub fn of(picture: RgbaImage, has_mipmaps: bool) -> Self {
        let half = |level: &RgbaImage| {
            let (width, height) = level.dimensions();
            (has_mipmaps && width * height > 1)
                .then(|| imageops::thumbnail(level, (width / 2).max(1), (height / 2).max(1)))
        };
        let smaller: Vec<_> = std::iter::successors(half(&picture), half).collect();
        let (size, mut bytes) = (picture.dimensions(), picture.into_raw());
        smaller.iter().for_each(|level| bytes.extend_from_slice(level));
        Self { size, has_mipmaps, bytes }
    }

    pub fn add_texture(self, document: &mut Document, id: &str) -> Value {
        let image = self.add_image(document, id);
        document.add("ImageTexture", id, properties! { "image" => image })
    }

    pub fn add_image(self, document: &mut Document, id: &str) -> Value {
        let data = properties! {
            "width" => self.size.0,
            "height" => self.size.1,
            "format" => "RGBA8",
            "mipmaps" => self.has_mipmaps,
            "data" => self.bytes,
        };
        document.add("Image", format!("{id}_image"), properties! { "data" => data })
    }
}

impl Textures {
    pub fn add(document: &mut Document, atlas: Atlas, has_mipmaps: bool) -> Self {
        let opaque: Vec<_> =
            atlas.regions.iter().map(|at| opaque_rect(&atlas.pages[at.page], at)).collect();
        let page = |(index, page)| {
            Pixels::of(page, has_mipmaps).add_texture(document, &format!("page_{index}"))
        };
        let pages: Vec<_> = atlas.pages.into_iter().enumerate().map(page).collect();
        let pictures = atlas.regions.iter().enumerate().map(|(index, at)| {
            let region = Value::Rect2(at.rect());
            let mut set = properties! { "atlas" => pages[at.page].clone(), "region" => region };
            set.extend(opaque[index].map(|rect| ("metadata/_opaque".into(), Value::Rect2(rect))));
            document.add("AtlasTexture", format!("picture_{index}"), set)
        });
        Self { pictures: pictures.collect(), pages }
    }
}

/// How scripts are given a picture with cels: the texture, and then its columns and rows.
pub(super) fn texture_with_grid(texture: Value, grid: UVec2) -> Value {
    vec![texture, Value::Vector2i(grid.as_ivec2().into())].into()
}

/// The rectangle around a picture's visible pixels, if that leaves out more than a thin rim.
fn opaque_rect(page: &RgbaImage, at: &Region) -> Option<[f32; 4]> {
    const RIM: u32 = 3;
    let is_seen = |x, y| page[(at.x + x, at.y + y)][3] > 8;
    let row = |&y: &u32| (0..at.width).any(|x| is_seen(x, y));
    let (top, bottom) = ((0..at.height).find(row)?, (0..at.height).rfind(row)? + 1);
    let column = |&x: &u32| (top..bottom).any(|y| is_seen(x, y));
    let (left, right) = ((0..at.width).find(column)?, (0..at.width).rfind(column)? + 1);
    let widest = left.max(top).max(at.width - right).max(at.height - bottom);
    (widest > RIM).then(|| [left, top, right - left, bottom - top].map(|it| it as f32))
}
