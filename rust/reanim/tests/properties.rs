//! Seeded: every run tries the same cases.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use reanim::font::Font;
use reanim::manifest::Manifest;
use reanim::{Flavour, PictureNumbers, RawFrame, RawLayer, RawReanim, Reanim, pak};

fn numbers() -> PictureNumbers {
    PictureNumbers::read(br#"<String id="A" value="0"/><String id="B b" value="7"/>"#).unwrap()
}

fn animation() -> impl Strategy<Value = RawReanim> {
    let text = || "[a-c <>&;#\"'\t\n\r\\\\é植🌻]{0,8}";
    let fields = proptest::array::uniform8(option::of(-9000.0_f32..9000.0));
    let frame = (fields, "|A|B b", text(), text()).prop_map(|(numbers, image, font, text)| {
        let mut frame = RawFrame { numbers, ..RawFrame::default() };
        for (field, word) in [image, font, text].iter().enumerate() {
            frame.set_word(field, word);
        }
        frame
    });
    let frames = vec(prop_oneof![frame, Just(RawFrame::default())], 0..6);
    let layer = (text(), frames).prop_map(|(name, frames)| RawLayer { name, frames });
    (0.1_f32..100.0, vec(layer, 1..5)).prop_map(|(fps, layers)| RawReanim {
        fps,
        layers,
        xnb_scale: 0,
    })
}

/// Every truncation, and the bytes with some of them changed.
fn damaged<'a>(bytes: &'a [u8], changes: &[(usize, u8)]) -> impl Iterator<Item = Vec<u8>> + 'a {
    let mut changed = bytes.to_vec();
    changes.iter().for_each(|&(at, byte)| changed[at % bytes.len()] = byte);
    (0..bytes.len()).step_by(1 + bytes.len() / 40).map(|end| bytes[..end].to_vec()).chain([changed])
}

fn unwrapped(bytes: &[u8]) -> Option<Vec<u8>> {
    let inflate = |at: usize| {
        std::io::Read::bytes(std::io::BufReader::new(flate2::read::ZlibDecoder::new(&bytes[at..])))
    };
    [8, 16].into_iter().find_map(|at| inflate(at).collect::<Result<_, _>>().ok())
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_flavour_round_trips_wrapped_or_not(original in animation()) {
        for &flavour in Flavour::ALL {
            let bytes = reanim::write(&original, flavour, Some(&numbers())).unwrap();
            for bytes in unwrapped(&bytes).iter().chain([&bytes]) {
                let read = reanim::read(bytes, Some(&numbers())).unwrap();
                prop_assert_eq!((&read.reanim, read.flavour), (&original, flavour));
                prop_assert_eq!(read.notes, []);
            }
        }
    }

    #[test]
    fn no_damage_to_an_animation_panics(original in animation(), changes in vec(any::<(usize, u8)>(), 1..4)) {
        let numbers = numbers();
        for &flavour in Flavour::ALL {
            let whole = reanim::write(&original, flavour, Some(&numbers)).unwrap();
            let whole = unwrapped(&whole).filter(|_| changes.len() > 1).unwrap_or(whole);
            for bytes in damaged(&whole, &changes) {
                let Ok(read) = reanim::read(&bytes, Some(&numbers)) else { continue };
                // Text that is cut between two tracks is a shorter animation.
                prop_assert!(bytes.len() == whole.len() || flavour == Flavour::Text);
                prop_assert!(Reanim::check(&read.reanim).map_or(true, |checked| !checked.clips().is_empty()));
            }
        }
    }

    #[test]
    fn no_damage_to_a_pak_font_or_manifest_panics(changes in vec(any::<(usize, u8)>(), 1..6)) {
        for bytes in damaged(&pak::write(&[("a/b.png", "12345"), ("c", "")]), &changes) {
            for entry in pak::index(&bytes[..], bytes.len() as u64).unwrap_or_default() {
                prop_assert!(entry.offset + entry.size <= bytes.len() as u64);
            }
        }
        let font = b"Define L ('a', \"b\"); CreateLayer M; LayerSetImageMap M L ((0,0,1,1),(1,0,1,1));";
        damaged(font, &changes).for_each(|bytes| drop(Font::read(&bytes)));
        let manifest = br#"<SetDefaults path="a" idprefix="I_"/><Image id="X" path="x" cols="2"/>"#;
        damaged(manifest, &changes).for_each(|bytes| drop(Manifest::read(&bytes)));
    }
}
