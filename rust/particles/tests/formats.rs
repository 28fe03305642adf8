use particles::{Curve, Effect, Emitter, Flavour, Property, read, write_compiled, write_text};
use popcap::{Options, PictureNumbers, wrapper};
use proptest::prelude::*;

const SYSTEM: &str = "<Emitter>\n<Name>Bits</Name>\n<Image>DOT</Image>\n<Additive>1</Additive>\n\
    <ParticleScale>.4 EaseIn [8 10],25 0</ParticleScale>\n\
    <Field>\n<FieldType>Friction</FieldType>\n<X>.1</X>\n</Field>\n</Emitter>\n";
const TRAIL: &str =
    "<Image>DOT</Image><Loops>1</Loops><WidthOverLength>12 EaseOut 5</WidthOverLength>";

fn effect(text: impl AsRef<[u8]>) -> Effect {
    read(text.as_ref(), &Options::default()).unwrap().effect
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), &Options::default()).unwrap_err().to_string()
}

fn emitter(text: &str) -> Emitter {
    let Effect::System(mut emitters) = effect(text) else { panic!("it is a trail") };
    emitters.remove(0)
}

/// Each node's time, low and high.
fn nodes(track: &str) -> Vec<[f32; 3]> {
    let emitter = emitter(&format!("<Emitter><SpawnRate>{track}</SpawnRate></Emitter>"));
    emitter.track(Property::SpawnRate).0.iter().map(|it| [it.time, it.low, it.high]).collect()
}

fn body(text: &str) -> Vec<u8> {
    wrapper::unwrap(&write_compiled(&effect(text), Default::default()).unwrap())
        .unwrap()
        .into_owned()
}

#[test]
fn tracks() {
    assert_eq!(
        nodes("1 2 3,50 [4 5]"),
        [[0.0, 1.0, 1.0], [0.25, 2.0, 2.0], [0.5, 3.0, 3.0], [1.0, 4.0, 5.0]]
    );
    assert_eq!(nodes("[.3.8]"), [[0.0, 0.3, 0.3]]);
    assert_eq!(nodes(" [ 1  easein 2 ] , 50"), [[0.5, 1.0, 2.0]]);
    let scale = emitter(SYSTEM).track(Property::ParticleScale).clone();
    assert_eq!(scale.0[0].curve, Curve::EaseIn);
    assert_eq!(
        [0.125, 0.25, 2.0].map(|time| scale.at(time, 0.5).unwrap()),
        [0.4 + 8.6 / 4.0, 9.0, 0.0]
    );
}

#[test]
fn text_as_people_save_it() {
    let utf16: Vec<_> =
        format!("\u{feff}{SYSTEM}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(effect(utf16), effect(SYSTEM));
    let spellings = [
        SYSTEM.replace('\n', "\r\n\t"),
        SYSTEM
            .replace("Additive>", "additive>")
            .replace("Friction", "FRICTION")
            .replace(">1<", ">true<"),
        format!("<?xml version=\"1.0\"?><!-- mine --><Particles>{SYSTEM}</Particles>"),
    ];
    spellings.iter().for_each(|text| assert_eq!(effect(text), effect(SYSTEM), "{text}"));
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let cases = [
        (
            SYSTEM.replace("EaseIn", "EasyIn"),
            "line 5, emitter 1 \"Bits\": in <ParticleScale>, a node is",
        ),
        (SYSTEM.replace("Friction", "Drag"), "line 7, emitter 1 \"Bits\": <FieldType> is \"Drag\""),
        (SYSTEM.replace("</Emitter>", ""), "the file ends inside <Emitter>"),
        (SYSTEM.repeat(257), "257 emitters is past the limit of 256"),
        ("XNBm".into(), "a Windows Phone file, whose effects cannot be read"),
        ("1FDC".into(), "ResoddedFramework, whose effects cannot be read"),
        ("<Emitter><Field><Y>3</Y></Field></Emitter>".into(), "it has no <FieldType>"),
        ("<Resources><Image id='A'/></Resources>".into(), "it is not a particle system"),
        ("<html/>".into(), "it is not a particle system"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).contains(expected), "{}", error(&text));
    }
    assert!(error(&body(SYSTEM)[..400]).contains("emitter 1 \"Bits\": the file ends inside"));
    let misspelt = SYSTEM.replace("Additive", "Aditive").replace("Name>", "OnDuration>");
    assert_eq!(read(misspelt.as_bytes(), &Options::default()).unwrap().notes.len(), 2);
    let comma = read(SYSTEM.replace(".1", "0,1").as_bytes(), &Options::default()).unwrap();
    assert!(comma.notes[0].to_string().contains("decimals need a point"));
}

/// Made from the PC flavour by the differences that docs/formats.md lists.
#[test]
fn other_flavours() {
    let picture_numbers = PictureNumbers::read(br#"<String id="DOT" value="7"/>"#).ok();
    let options = Options { picture_numbers, ..Options::default() };
    for (text, picture_at) in [(SYSTEM, 372), (TRAIL, 60)] {
        let pc = body(text);
        let (head, tail) = (&pc[..picture_at], &pc[picture_at + 7..]);
        let swap = |bytes: &[u8]| -> Vec<u8> {
            bytes
                .chunks(4)
                .flat_map(|word| {
                    if word == b"Bits" { *b"Bits" } else { [word[3], word[2], word[1], word[0]] }
                })
                .collect()
        };
        let mut wide_tail = tail.to_vec();
        let mut wide = vec![0; if text == SYSTEM { 712 } else { 108 }];
        wide[12..24].copy_from_slice(&head[8..20]);
        if text == SYSTEM {
            wide[20..24].copy_from_slice(&688_u32.to_le_bytes());
            wide[32..56].copy_from_slice(&head[20..44]);
            wide[24 + 408] = 1;
            let field = tail.windows(8).position(|it| it == [20, 0, 0, 0, 1, 0, 0, 0]).unwrap();
            wide_tail.splice(field + 8..field + 8, [0; 20]);
        }
        let flavours = [
            (Flavour::Console, [&swap(head)[..], b"\0\0\0\x03DOT", &swap(tail)].concat()),
            (Flavour::Tv, [head, b"\x03\0\0\0DOT\x01\0\0\0a", tail].concat()),
            (Flavour::Mobile32, [head, b"\x07\0\0\0", tail].concat()),
            (Flavour::Mobile64, [&wide[..], b"\x07\0\0\0", &wide_tail].concat()),
        ];
        for (flavour, bytes) in flavours {
            let document = read(&bytes, &options).unwrap();
            assert_eq!((document.flavour, document.effect), (flavour, effect(text)));
            if matches!(flavour, Flavour::Mobile32 | Flavour::Mobile64) {
                assert!(error(bytes).contains("--picture-numbers"));
            }
        }
    }
}

fn assert_round_trips(original: &Effect) {
    for write in [write_text, write_compiled] {
        assert_eq!(&effect(write(original, Default::default()).unwrap()), original);
    }
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_files_go_through_text_and_back() {
    let folder = harness::real_data("pvz-2009/compiled/particles");
    let files = harness::files_under(&folder);
    assert_eq!(files.len(), 107);
    files
        .iter()
        .for_each(|file| assert_round_trips(&effect(std::fs::read(folder.join(file)).unwrap())));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_track_round_trips(nodes in prop::collection::vec((0.0..1.0_f32, -1e4..1e4_f32, -2..2, 0..14_usize, 0..14_usize), 0..6)) {
        let mut emitter = emitter(SYSTEM);
        let node = |(time, low, spread, curve, distribution)| {
            let [curve, distribution] = [curve, distribution].map(|it| Curve::from_repr(it).unwrap());
            particles::Node { time, low, high: low + spread as f32, curve, distribution }
        };
        emitter.tracks[Property::LaunchSpeed as usize].0 = nodes.into_iter().map(node).collect();
        assert_round_trips(&Effect::System(vec![emitter]));
    }
}
