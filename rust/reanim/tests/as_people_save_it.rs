//! Untidy files read as clean ones do, and wrong files are named for what they are.

use popcap::{PictureNumbers, pak};
use reanim::{Flavour, Options, RawReanim, Reanim};

const CLEAN: &str = "<fps>10.5</fps>\n<track>\n<name>R & D</name>\n<t><x>1.5</x><i>A B</i></t>\n<t></t>\n</track>\n";

fn read(bytes: impl AsRef<[u8]>) -> RawReanim {
    let document = reanim::read(bytes.as_ref(), &Options::default()).unwrap();
    assert_eq!(document.notes, []);
    document.reanim
}

fn numbered() -> Options {
    let picture_numbers = PictureNumbers::read(br#"<String id="A B" value="3"/>"#).ok();
    Options { picture_numbers, ..Options::default() }
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    reanim::read(bytes.as_ref(), &Options::default()).unwrap_err().to_string()
}

#[test]
fn untidy_text_reads_like_clean_text() {
    let clean = read(CLEAN);
    assert_eq!((clean.fps, clean.layers[0].name.as_str()), (10.5, "R & D"));
    let variants = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace("<t>", "\t<t>\n    ").replace("A B", "\n A   B "),
        CLEAN.replace("<t></t>", "<!-- <t></t> --><t/>").replace("1.5", " 1<!-- ? -->.5 "),
        format!("<?xml version=\"1.0\"?>\n<reanim version=\"1\">{CLEAN}</reanim>"),
        CLEAN.replace('.', ","),
        CLEAN.replace('&', "&amp;"),
        CLEAN.replace("R & D", "<![CDATA[R & D]]>").replace("track", "Track"),
    ];
    variants.iter().for_each(|text| assert_eq!(read(text), clean, "{text}"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect();
        assert_eq!(read(utf16), clean);
    }
}

#[test]
fn twinning_s_json_reads_like_text() {
    let json = r#"{"frame_rate": 10.5, "track": [{"name": "R & D",
        "transform": [{"x": 1.5, "y": null, "image": "A B"}, {}]}]}"#;
    assert_eq!(read(json), read(CLEAN));
}

#[test]
fn unknown_elements_give_a_note_each() {
    let text = CLEAN.replace("<t></t>", "<t><z>1</z><z>2</z></t>") + "<extra><x/></extra>";
    let document = reanim::read(text.as_bytes(), &Options::default()).unwrap();
    assert_eq!(document.reanim, read(CLEAN));
    let notes: Vec<_> = document.notes.iter().map(ToString::to_string).collect();
    assert_eq!(
        notes,
        [
            "line 5: the unknown element <z> is ignored",
            "line 7: the unknown element <extra> is ignored"
        ]
    );
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let compiled = reanim::write(&read(CLEAN), Flavour::Pc, &Options::default()).unwrap();
    let resized = [&compiled[..4], &[1, 1, 0, 0], &compiled[8..]].concat();
    let header = |layers: u32, frames: u32| {
        [0xB393_B4C0, 0, layers, 0, 0, 12, 0, 0, frames].map(u32::to_le_bytes).concat()
    };
    let cases: [(Vec<u8>, &str); 17] = [
        (
            CLEAN.replace("1.5<", "1.5.2<").into(),
            "line 4, layer \"R & D\", frame 0: <x> is \"1.5.2\"",
        ),
        (CLEAN.replace("</x>", "").into(), "line 4, layer \"R & D\", frame 0: <x> is not closed"),
        (CLEAN[..CLEAN.len() - 10].into(), "line 5: the file ends inside <track>"),
        (b"<fps>1</fps>\n<track><name>caf\xe9 ".into(), "line 2: this is not UTF-8"),
        ("<a>".repeat(99).into(), "past the limit of 16"),
        ("<Emitter><Image>A</Image></Emitter>".into(), "a particle system"),
        ("{\"tracks\": [\n{\"name\": 1}]}".into(), "line 2"),
        ("version https://git-lfs.github.com/spec/v1".into(), "Git LFS pointer"),
        (0x411F_994D_u32.to_le_bytes().into(), "a particle system"),
        (b"\x89PNG\r\n\x1a\n".into(), "not a reanim file"),
        (pak::write(&[("a", "b")]), "it is a pak"),
        (Vec::new(), "empty"),
        (compiled[..compiled.len() - 9].into(), "cut short"),
        (resized, "wrong size"),
        (header(1 << 30, 1), "offset 8: 1073741824 layers is past the limit"),
        (header(4000, 9000), "offset 32: 36000000 layers x frames is past the limit"),
        (
            [&header(1, 2)[..], &[1, 0, 0, 0, b'a'], &[0; 50]].concat(),
            "offset 89, layer \"a\", frame 1: the file ends",
        ),
    ];
    for (bytes, expected) in cases {
        assert!(error(&bytes).contains(expected), "{:?} lacks {expected:?}", error(&bytes));
    }
}

#[test]
fn a_mobile_file_without_its_table_says_what_is_needed() {
    let mobile = reanim::write(&read(CLEAN), Flavour::Mobile64, &numbered()).unwrap();
    assert!(error(mobile).contains("PopStudio's table"));
}

fn report(path: &str) -> Vec<u8> {
    std::fs::read(harness::checkout("tests/reports").join(path)).unwrap()
}

fn gbk() -> Options {
    Options { encoding: "gbk".parse().unwrap(), ..Options::default() }
}

#[test]
fn other_tools_files_read_as_the_game_s() {
    for file in [
        "twinning/Desktop.reanim.json",
        "resodded/Dot.reanim.compiled",
        "cache64/Dot.reanim.compiled",
    ] {
        assert_eq!(read(report(file)), read(report("Dot.reanim.compiled")), "{file}");
    }
}

#[test]
fn a_64_bit_cache_is_told_by_its_shape_whatever_its_hash_and_junk() {
    let dot = read(report("Dot.reanim.compiled"));
    let file = report("cache64/Dot.reanim.compiled");
    let mut body = popcap::wrapper::unwrap(&file).unwrap().into_owned();
    body[..4].copy_from_slice(&0xB393_B4C0_u32.to_le_bytes());
    body[4..12].fill(0x7f);
    assert_eq!(read(body), dot);
}

#[test]
fn minus_10000_is_unset_in_every_flavour() {
    let mut placeholders = read(CLEAN);
    placeholders.layers[0].frames[1].numbers = [Some(-10000.0); 8];
    let options = numbered();
    for &flavour in Flavour::ALL {
        let bytes = reanim::write(&placeholders, flavour, &options).unwrap();
        assert_eq!(reanim::read(&bytes, &options).unwrap().reanim, read(CLEAN), "{flavour}");
    }
}

#[test]
fn picture_numbers_work_in_every_flavour() {
    let with_numbers = read(CLEAN.replace("A B", "3").replace("<t></t>", "<t><i>-1</i></t>"));
    for &flavour in Flavour::ALL {
        let bytes = reanim::write(&with_numbers, flavour, &Options::default()).unwrap();
        assert_eq!(reanim::read(&bytes, &numbered()).unwrap().reanim, read(CLEAN), "{flavour}");
    }
}

#[test]
fn twinning_gets_every_key_in_its_order() {
    let written = reanim::write(&read(report("Dot.reanim.compiled")), Flavour::Twinning, &gbk());
    let squeezed = |json: Vec<u8>| String::from_utf8(json).unwrap().replace([' ', '\n'], "");
    assert_eq!(squeezed(written.unwrap()), squeezed(report("twinning/Desktop.reanim.json")));

    let tv = r#"{"track": [{"transform": [{"image_path": "", "image_another": "", "image_path_another": ""}]}]}"#;
    assert_eq!(read(tv).layers[0].frames.len(), 1);
}

#[test]
fn a_code_page_is_named_or_refused_and_never_guessed() {
    let expected = read(report("gbk/Utf8.reanim"));
    for file in ["gbk/Text.reanim", "gbk/Compiled.reanim.compiled"] {
        assert_eq!(reanim::read(&report(file), &gbk()).unwrap().reanim, expected);
    }
    for &flavour in Flavour::ALL.iter().filter(|flavour| !flavour.to_string().contains("mobile")) {
        let bytes = reanim::write(&expected, flavour, &gbk()).unwrap();
        assert_eq!(reanim::read(&bytes, &gbk()).unwrap().reanim, expected, "{flavour}");
        let is_unicode = [Flavour::Json, Flavour::Twinning, Flavour::Xnb].contains(&flavour);
        assert!(is_unicode || error(bytes).contains("`encoding`"), "{flavour}");
    }
    let western = Options { encoding: "latin1".parse().unwrap(), ..Options::default() };
    for flavour in [Flavour::Text, Flavour::Pc, Flavour::Resodded] {
        let refused = reanim::write(&expected, flavour, &western).unwrap_err().to_string();
        assert!(refused.contains("layer \"anim_走路\"") && refused.contains("windows-1252"));
    }
}

#[test]
fn short_layers_are_noted_in_text_and_padded_on_writing_without_changing_a_clip() {
    let text = "<track><name>anim_a</name><t/></track><track><name>none</name></track>\
        <track><name>arm</name><t><i>A B</i></t><t/></track><track><name>leg</name><t/><t/><t/></track>";
    let document = reanim::read(text.as_bytes(), &Options::default()).unwrap();
    let layers: Vec<_> =
        document.notes.iter().filter_map(|note| note.place.layer.as_deref()).collect();
    assert_eq!(layers, ["anim_a", "none", "arm"]);
    let before = Reanim::check(&document.reanim).unwrap();
    for &flavour in Flavour::ALL {
        let bytes = reanim::write(&document.reanim, flavour, &numbered()).unwrap();
        let after = Reanim::check(&reanim::read(&bytes, &numbered()).unwrap().reanim).unwrap();
        assert!(after.layers.iter().all(|layer| layer.frames.len() == 3), "{flavour}");
        assert_eq!(after.clips()[0], before.clips()[0]);
        assert_eq!(after.layers[1].span(), None);
        assert_eq!(after.layers[2].frames[2], before.layers[2].frames[1]);
    }
}

#[test]
fn stacked_endings_are_no_part_of_a_name() {
    for file in ["a/S.un.reanim", "S.un.reanim.compiled.reanim.json", "S.un.xnb.REANIM.xml"] {
        assert_eq!(reanim::file_name::animation_name(file), Some("S.un"));
    }
    assert_eq!(reanim::file_name::animation_name("Smoke.xml.compiled"), None);
}
