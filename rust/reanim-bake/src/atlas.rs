//! Packs pictures onto pages, so that a character draws in one batch.

use std::cmp::Reverse;

use guillotiere::{SimpleAtlasAllocator, size2};
use image::RgbaImage;
use popcap::limits;
use rayon::prelude::*;

#[derive(Default)]
pub struct Atlas {
    pub pages: Vec<RgbaImage>,
    /// One for each picture, in the order given.
    pub regions: Vec<Region>,
}

/// Where a picture is in an atlas, in pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Region {
    pub page: usize,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Region {
    /// x, y, width and height.
    pub(crate) fn rect(&self) -> [f32; 4] {
        [self.x, self.y, self.width, self.height].map(|value| value as f32)
    }
}

impl Atlas {
    /// The largest texture that every OpenGL ES 3 and WebGL 2 device must take.
    pub const PAGE_SIDE: u32 = 2048;

    /// For [`Self::pack`]. Each mipmap level halves the gap between neighbours.
    pub fn border(mipmaps: bool) -> u32 {
        if mipmaps { 8 } else { 1 }
    }

    /// The smallest side with which the pictures take at most `pages` pages, if any does.
    pub fn side_for(pictures: &[RgbaImage], border: u32, pages: usize) -> Option<u32> {
        [Self::PAGE_SIDE, limits::PICTURE_SIDE]
            .into_iter()
            .find(|&side| place(pictures, border, side).iter().all(|region| region.page < pages))
    }

    /// `border` pixels around each picture repeat its edge, and as many transparent pixels take
    /// their neighbours' colour, so that filtering leaves no seam and no dark rim. A picture
    /// larger than `side` gets a page of its own.
    pub fn pack(mut pictures: Vec<RgbaImage>, border: u32, side: u32) -> Self {
        pictures.par_iter_mut().for_each(|picture| bleed(picture, border));
        let regions = place(&pictures, border, side);
        let mut pages = vec![Vec::new(); regions.iter().map(|at| at.page + 1).max().unwrap_or(0)];
        for (&at, picture) in regions.iter().zip(pictures) {
            pages[at.page].push((at, picture));
        }
        Self {
            pages: pages.into_iter().map(|placed| draw_page(&placed, border)).collect(),
            regions,
        }
    }
}

fn place(pictures: &[RgbaImage], border: u32, side: u32) -> Vec<Region> {
    let mut waiting: Vec<usize> = (0..pictures.len()).collect();
    waiting.sort_by_key(|&index| Reverse(pictures[index].width().max(pictures[index].height())));
    let (mut regions, mut page) = (vec![Region::default(); pictures.len()], 0);
    while !waiting.is_empty() {
        let sizes: Vec<_> = waiting.iter().map(|&index| pictures[index].dimensions()).collect();
        let corners = fill_page(&sizes, border, side);
        for (index, corner) in std::mem::take(&mut waiting).into_iter().zip(corners) {
            let (width, height) = pictures[index].dimensions();
            match corner {
                Some((x, y)) => regions[index] = Region { page, x, y, width, height },
                None => waiting.push(index),
            }
        }
        page += 1;
    }
    regions
}

/// Gives a corner to as many pictures as fit, in about the smallest square that takes them. The
/// first, which is the largest, always gets one.
fn fill_page(sizes: &[(u32, u32)], border: u32, most: u32) -> Vec<Option<(u32, u32)>> {
    let padded = |&(width, height): &(u32, u32)| (width + 2 * border, height + 2 * border);
    let largest = padded(&sizes[0]).0.max(padded(&sizes[0]).1);
    if largest > most {
        return (0..sizes.len()).map(|index| (index == 0).then_some((0, 0))).collect();
    }
    let area: u64 = sizes.iter().map(padded).map(|(w, h)| u64::from(w) * u64::from(h)).sum();
    let mut side = (area.isqrt() as u32).clamp(largest, most);
    loop {
        let mut page = SimpleAtlasAllocator::new(size2(side as i32, side as i32));
        let corners: Vec<_> = (sizes.iter().map(padded))
            .map(|(width, height)| page.allocate(size2(width as i32, height as i32)))
            .map(|place| place.map(|at| (at.min.x as u32 + border, at.min.y as u32 + border)))
            .collect();
        if side == most || corners.iter().all(Option::is_some) {
            return corners;
        }
        side = (side + side / 24 + 1).min(most);
    }
}

fn draw_page(placed: &[(Region, RgbaImage)], border: u32) -> RgbaImage {
    let extent = |end: fn(&Region) -> u32| {
        let furthest = placed.iter().map(|(region, _)| end(region)).max().unwrap_or(0);
        (furthest + border).min(limits::PICTURE_SIDE)
    };
    let (width, height) = (extent(|at| at.x + at.width), extent(|at| at.y + at.height));
    let mut page = RgbaImage::new(width, height);
    let pixels = page.as_chunks_mut::<4>().0;
    for (at, picture) in placed {
        let (left, right) = (at.x as usize, (at.x + at.width) as usize);
        let source = picture.as_chunks::<4>().0;
        for y in at.y.saturating_sub(border)..(at.y + at.height + border).min(height) {
            let source_y = y.saturating_sub(at.y).min(at.height - 1);
            let line = &source[(source_y * at.width) as usize..][..at.width as usize];
            let row = &mut pixels[(y * width) as usize..][..width as usize];
            row[left.saturating_sub(border as usize)..left].fill(line[0]);
            row[left..right].copy_from_slice(line);
            row[right..(right + border as usize).min(width as usize)].fill(line[line.len() - 1]);
        }
    }
    page
}

/// Colours the transparent pixels within `reach` of a visible one. The rest become zeros, which
/// compress to nothing.
pub(crate) fn bleed(picture: &mut RgbaImage, reach: u32) {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let pixels = picture.as_chunks_mut::<4>().0;
    let mut coloured: Vec<bool> = pixels.iter().map(|pixel| pixel[3] > 0).collect();
    for _ in 0..reach {
        let before = coloured.clone();
        for y in 0..height {
            let rows = [y.saturating_sub(1), y, (y + 1).min(height - 1)].map(|row| row * width);
            let [above, here, below] = rows.map(|start| &before[start..start + width]);
            let near: Vec<bool> = (0..width).map(|x| above[x] | here[x] | below[x]).collect();
            for x in (0..width).filter(|&x| !here[x]) {
                let columns = [x.saturating_sub(1), x, (x + 1).min(width - 1)];
                let index = y * width + x;
                coloured[index] = near[columns[0]] | near[x] | near[columns[2]];
                pixels[index] = if coloured[index] {
                    let around = rows.iter().flat_map(|row| columns.map(|column| row + column));
                    mean_colour(around.filter(|&index| before[index]).map(|index| pixels[index]))
                } else {
                    [0; 4]
                };
            }
        }
    }
}

fn mean_colour(pixels: impl Iterator<Item = [u8; 4]>) -> [u8; 4] {
    let [red, green, blue, count] = pixels.fold([0_u32; 4], |[red, green, blue, count], pixel| {
        let [r, g, b, _] = pixel.map(u32::from);
        [red + r, green + g, blue + b, count + 1]
    });
    [red, green, blue, 0].map(|sum| (sum / count) as u8)
}
