use reanim::{Flavour, PictureNumbers, Reanim};

/// Whatever reads must be checkable without a panic, and if it is playable, must come back the
/// same from `flavour`. `start` steers the input to one parser.
pub fn read_and_round_trip(start: &[u8], rest: &[u8], flavour: Flavour) {
    let numbers = PictureNumbers::read(br#"<String id="A" value="0"/>"#).unwrap();
    let Ok(document) = reanim::read(&[start, rest].concat(), Some(&numbers)) else { return };
    let Ok(checked) = Reanim::check(&document.reanim) else { return };
    assert!(!checked.clips().is_empty());
    let written = reanim::write(&document.reanim, flavour, None).unwrap();
    assert_eq!(reanim::read(&written, None).unwrap().reanim, document.reanim);
}
