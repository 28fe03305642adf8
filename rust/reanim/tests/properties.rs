//! Seeded: every run tries the same cases.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use reanim::{Flavour, Options, RawFrame, RawLayer, RawReanim, Reanim};

fn options() -> Options {
    let table = br#"<String id="A" value="0"/><String id="B b" value="7"/>"#;
    Options { picture_numbers: popcap::PictureNumbers::read(table).ok(), ..Options::default() }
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
    let body = popcap::wrapper::unwrap(bytes).unwrap();
    (body != bytes && !popcap::wrapper::is_resodded(bytes)).then(|| body.into_owned())
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_flavour_round_trips_wrapped_or_not(original in animation()) {
        let mut padded = original.clone();
        padded.pad();
        for &flavour in Flavour::ALL {
            let bytes = reanim::write(&original, flavour, &options()).unwrap();
            for bytes in unwrapped(&bytes).iter().chain([&bytes]) {
                let read = reanim::read(bytes, &options()).unwrap();
                prop_assert_eq!((&read.reanim, read.flavour), (&padded, flavour));
                prop_assert_eq!(read.notes, []);
            }
        }
    }

    #[test]
    fn no_damage_to_an_animation_panics(original in animation(), changes in vec(any::<(usize, u8)>(), 1..4)) {
        let options = options();
        for &flavour in Flavour::ALL {
            let whole = reanim::write(&original, flavour, &options).unwrap();
            let whole = unwrapped(&whole).filter(|_| changes.len() > 1).unwrap_or(whole);
            for bytes in damaged(&whole, &changes) {
                let Ok(read) = reanim::read(&bytes, &options) else { continue };
                // Text that is cut between two tracks is a shorter animation.
                prop_assert!(bytes.len() == whole.len() || flavour == Flavour::Text);
                prop_assert!(Reanim::check(&read.reanim).map_or(true, |checked| !checked.clips().is_empty()));
            }
        }
    }

    #[test]
    fn encoding_is_the_reverse_of_checking(original in animation()) {
        let Ok(checked) = Reanim::check(&original) else { return Ok(()) };
        let layer = |layer: &reanim::Layer| RawLayer { name: layer.name.clone(), frames: reanim::encode(&layer.frames) };
        let sparse = RawReanim { layers: checked.layers.iter().map(layer).collect(), ..original };
        prop_assert_eq!(&Reanim::check(&sparse).unwrap(), &checked);
        for (layer, sparse) in checked.layers.iter().zip(&sparse.layers) {
            for (pair, change) in layer.frames.windows(2).zip(sparse.frames.iter().skip(1)) {
                prop_assert_eq!(pair[0] == pair[1], *change == RawFrame::default());
            }
        }
    }
}
