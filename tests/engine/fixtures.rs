//! Small animations and pictures, written out in the tests that use them.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use reanim::Flavour;
use reanim::{RawFrame, RawLayer, RawReanim};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A line a layer, at 10 frames a second: `name: x=1 i=ARM | x=2 | | f=-1`.
pub fn raw(text: &str) -> RawReanim {
    let frame = |fields: &str| {
        let mut frame = RawFrame::default();
        for (name, value) in fields.split_whitespace().map(|field| field.split_once('=').unwrap()) {
            let position = |names: &[&str]| names.iter().position(|&known| known == name);
            match position(&RawFrame::NUMBERS) {
                Some(index) => frame.numbers[index] = Some(value.parse().unwrap()),
                None => frame.set_word(position(&RawFrame::WORDS).unwrap(), value),
            }
        }
        frame
    };
    let layer = |(name, frames): (&str, &str)| RawLayer {
        name: name.trim().to_owned(),
        frames: frames.split('|').map(frame).collect(),
    };
    let layers = text.lines().filter_map(|line| line.rsplit_once(':')).map(layer).collect();
    RawReanim { fps: 10.0, layers, xnb_scale: 0 }
}

pub fn animation(text: &str) -> Vec<u8> {
    reanim::write(&raw(text), Flavour::Pc, &Default::default()).unwrap()
}

pub fn png(width: u32, height: u32, colour: [u8; 4]) -> Vec<u8> {
    encoded(&RgbaImage::from_pixel(width, height, Rgba(colour)))
}

pub fn encoded(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A square PNG that does not compress.
pub fn noise(side: u32) -> Vec<u8> {
    let mut state = 1_u64;
    let picture = RgbaImage::from_fn(side, side, |_, _| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        Rgba(((state >> 32) as u32).to_le_bytes())
    });
    encoded(&picture)
}
