use popcap::PictureNumbers;
use reanim::{Flavour, Options, Reanim};

/// Whatever reads must be checkable without a panic, and if it is playable, must come back the
/// same from `flavour`. `start` steers the input to one parser.
pub fn read_and_round_trip(start: &[u8], rest: &[u8], flavour: Flavour) {
    let picture_numbers = PictureNumbers::read(br#"<String id="A" value="0"/>"#).ok();
    let options = Options { picture_numbers, ..Options::default() };
    let Ok(mut document) = reanim::read(&[start, rest].concat(), &options) else { return };
    let Ok(checked) = Reanim::check(&document.reanim) else { return };
    assert!(!checked.clips().is_empty());
    let written = reanim::write(&document.reanim, flavour, &options).unwrap();
    document.reanim.pad();
    assert_eq!(reanim::read(&written, &options).unwrap().reanim, document.reanim);
}
