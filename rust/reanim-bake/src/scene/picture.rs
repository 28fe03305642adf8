//! One of the game's pictures, as a texture.

use game_folder::Picture;
use godot_resource::{Document, Properties, properties};
use image::ImageResult;

use crate::atlas::bleed;
use crate::png_bytes;

/// Not ImageTexture: the editor reloads those from the source file, which would lose the mask.
pub const PICTURE_CLASS: &str = "PortableCompressedTexture2D";
/// Lossless, in a file format that Godot tells by its content.
const MODE_AND_DATA_FORMAT: u32 = 0;
const FORMAT_RGBA8: u32 = 5;
const MIPMAP_LEVELS: u32 = 1;
/// In pixels; see [`bleed`].
const BLEED: u32 = 2;

pub fn picture_texture(picture: Picture) -> ImageResult<Document> {
    let mut document = Document::default();
    document.add(PICTURE_CLASS, "picture", picture_properties(picture)?);
    Ok(document)
}

pub(super) fn picture_properties(picture: Picture) -> ImageResult<Properties> {
    let Picture { mut pixels, columns, rows, .. } = picture;
    if pixels.pixels().any(|pixel| pixel[3] == 0) {
        bleed(&mut pixels, BLEED);
    }
    let png = png_bytes(&pixels)?;
    let (width, height) = pixels.dimensions();
    let header =
        [MODE_AND_DATA_FORMAT, FORMAT_RGBA8, MIPMAP_LEVELS, width, height, png.len() as u32];
    let data = [header.map(u32::to_le_bytes).as_flattened(), &png].concat();
    Ok(properties! { "_data" => data, "metadata/columns" => columns, "metadata/rows" => rows })
}
