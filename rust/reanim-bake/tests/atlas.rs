use image::{Rgba, RgbaImage};
use reanim_bake::atlas::Atlas;

#[test]
fn pages_keep_to_their_size_and_hold_every_pixel() {
    let picture = |index: u32| {
        RgbaImage::from_fn(5 + index * 7 % 40, 3 + index * 13 % 50, |x, y| {
            Rgba([x as u8, y as u8, index as u8, 255])
        })
    };
    let pictures: Vec<_> = (0..60).map(picture).collect();
    let atlas = Atlas::pack(pictures.clone(), 1, 128);
    assert!(atlas.pages.len() > 1);
    assert!(atlas.pages.iter().all(|page| page.width().max(page.height()) <= 128));
    for (picture, at) in pictures.iter().zip(&atlas.regions) {
        let page = &atlas.pages[at.page];
        assert!(
            picture.enumerate_pixels().all(|(x, y, pixel)| page[(at.x + x, at.y + y)] == *pixel)
        );
        assert_eq!(page[(at.x - 1, at.y - 1)], picture[(0, 0)], "the border repeats the edge");
    }
}

#[test]
fn colour_bleeds_into_transparent_neighbours() {
    let mut picture = RgbaImage::from_pixel(4, 1, Rgba([9, 9, 9, 0]));
    picture[(0, 0)] = Rgba([200, 100, 0, 255]);
    let atlas = Atlas::pack(vec![picture], 1, 64);
    let (page, at) = (&atlas.pages[0], atlas.regions[0]);
    assert_eq!(page[(at.x + 1, at.y)], Rgba([200, 100, 0, 0]));
}
