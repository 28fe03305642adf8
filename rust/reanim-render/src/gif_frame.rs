//! A picture in a GIF's 256 colours.

use std::collections::BTreeSet;

use image::RgbaImage;
use quantette::PaletteSize;
use quantette::color_map::IndexedColorMap;
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};

/// The palette's first entry is kept for the background, so that it stays exact in every frame.
const BACKGROUND_INDEX: u8 = 0;
const OTHER_COLOURS: u8 = 255;

/// A GIF has no partial transparency.
fn is_clear(pixel: [u8; 4]) -> bool {
    pixel[3] < 128
}

fn colour_of([red, green, blue, _]: [u8; 4]) -> Srgb<u8> {
    Srgb::new(red, green, blue)
}

/// `image` was drawn over `background`.
pub(crate) fn gif_frame(image: &RgbaImage, background: [u8; 4]) -> gif::Frame<'static> {
    let drawn: Vec<_> = drawn_colours(image, background).flatten().collect();
    if let Some(exact) = few_distinct(&drawn) {
        let palette: Vec<_> = exact.iter().map(|&colour| Srgb::from(colour)).collect();
        let index_of = |colour: Srgb<u8>| exact.partition_point(|it| *it < colour.into()) as u8;
        return indexed_frame(image, background, &palette, index_of);
    }
    let quantizer = WuU8x3::run_slice(&drawn, BinnerU8x3::<32, 32, 32>::new())
        .expect("a frame is not that large");
    let map = quantizer.color_map(PaletteSize::from_u8_clamped(OTHER_COLOURS));
    indexed_frame(image, background, map.palette(), |colour| map.palette_index(&colour))
}

/// For each pixel. `None` where the background shows.
fn drawn_colours(image: &RgbaImage, background: [u8; 4]) -> impl Iterator<Item = Option<Srgb<u8>>> {
    let colour = move |pixel| (pixel != background && !is_clear(pixel)).then(|| colour_of(pixel));
    image.as_chunks().0.iter().copied().map(colour)
}

/// Sorted, and without repeats. `None` if the palette cannot hold them all.
fn few_distinct(colours: &[Srgb<u8>]) -> Option<Vec<[u8; 3]>> {
    let mut distinct = BTreeSet::new();
    let fits = colours.iter().all(|&colour| {
        distinct.insert(colour.into());
        distinct.len() <= OTHER_COLOURS.into()
    });
    fits.then(|| Vec::from_iter(distinct))
}

fn indexed_frame(
    image: &RgbaImage,
    background: [u8; 4],
    palette: &[Srgb<u8>],
    index_of: impl Fn(Srgb<u8>) -> u8,
) -> gif::Frame<'static> {
    let indices = drawn_colours(image, background)
        .map(|colour| colour.map_or(BACKGROUND_INDEX, |colour| index_of(colour) + 1));
    let palette = [colour_of(background)].into_iter().chain(palette.iter().copied());
    gif::Frame::from_palette_pixels(
        image.width() as u16,
        image.height() as u16,
        Vec::from_iter(indices),
        Vec::from_iter(palette.flat_map(<[u8; 3]>::from)),
        is_clear(background).then_some(BACKGROUND_INDEX),
    )
}
