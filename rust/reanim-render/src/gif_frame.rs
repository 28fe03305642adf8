//! A picture in a GIF's 256 colours.

use image::RgbaImage;
use quantette::PaletteSize;
use quantette::color_map::IndexedColorMap;
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};

/// The palette's first entry is kept for the background, which so stays exact in every frame.
const BACKGROUND_INDEX: u8 = 0;
const OTHER_COLOURS: PaletteSize = PaletteSize::from_u8_clamped(255);

/// A GIF has no partial transparency.
fn is_clear(pixel: [u8; 4]) -> bool {
    pixel[3] < 128
}

fn colour_of([red, green, blue, _]: [u8; 4]) -> Srgb<u8> {
    Srgb::new(red, green, blue)
}

/// `image` was drawn over `background`.
pub(crate) fn gif_frame(image: &RgbaImage, background: [u8; 4]) -> gif::Frame<'static> {
    let pixels = image.as_chunks().0.iter().copied();
    let is_drawn = |&pixel: &[u8; 4]| pixel != background && !is_clear(pixel);
    let drawn: Vec<_> = pixels.clone().filter(is_drawn).map(colour_of).collect();
    let mut palette = vec![colour_of(background)];
    // The quantizer refuses a frame in which nothing is drawn.
    let indices = match WuU8x3::run_slice(&drawn, BinnerU8x3::rgb()) {
        Ok(quantizer) => {
            let map = quantizer.color_map(OTHER_COLOURS);
            palette.extend(map.palette().iter());
            let index = |pixel| match is_drawn(&pixel) {
                true => map.palette_index(&colour_of(pixel)) + 1,
                false => BACKGROUND_INDEX,
            };
            pixels.map(index).collect()
        }
        Err(_) => vec![BACKGROUND_INDEX; pixels.len()],
    };
    gif::Frame::from_palette_pixels(
        image.width() as u16,
        image.height() as u16,
        indices,
        palette.into_iter().flat_map(<[u8; 3]>::from).collect::<Vec<_>>(),
        is_clear(background).then_some(BACKGROUND_INDEX),
    )
}
