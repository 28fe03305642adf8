//! Untidy files read as clean ones do, and wrong files are named for what they are.

use reanim::{Flavour, RawReanim, pak};

const CLEAN: &str = "<fps>10.5</fps>\n<track>\n<name>R & D</name>\n<t><x>1.5</x><i>A B</i></t>\n<t></t>\n</track>\n";

fn read(bytes: impl AsRef<[u8]>) -> RawReanim {
    let document = reanim::read(bytes.as_ref(), None).unwrap();
    assert_eq!(document.notes, []);
    document.reanim
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    reanim::read(bytes.as_ref(), None).unwrap_err().to_string()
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
    let document = reanim::read(text.as_bytes(), None).unwrap();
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
    let compiled = reanim::write(&read(CLEAN), Flavour::Pc, None).unwrap();
    let resized = [&compiled[..4], &[1, 1, 0, 0], &compiled[8..]].concat();
    let header = |layers: u32, frames: u32| {
        [0xB393_B4C0, 0, layers, 0, 0, 12, 0, 0, frames].map(u32::to_le_bytes).concat()
    };
    let cases: [(Vec<u8>, &str); 17] = [
        (
            CLEAN.replace("1.5<", "1.5.2<").into(),
            "line 4, layer \"R & D\", frame 0: <x> holds \"1.5.2\"",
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
            "offset 89, layer \"a\", frame 1: the data ends",
        ),
    ];
    for (bytes, expected) in cases {
        assert!(error(&bytes).contains(expected), "{:?} lacks {expected:?}", error(&bytes));
    }
}

#[test]
fn a_mobile_file_without_its_table_says_what_is_needed() {
    let numbers = reanim::PictureNumbers::read(br#"<String id="A B" value="3"/>"#).unwrap();
    let mobile = reanim::write(&read(CLEAN), Flavour::Mobile64, Some(&numbers)).unwrap();
    assert!(error(mobile).contains("PopStudio's table"));
}

#[test]
fn no_name_in_a_pak_leads_outside_its_folder() {
    let names = |name: &str| {
        let bytes = pak::write(&[(name, "x")]);
        pak::index(&bytes[..], bytes.len() as u64).map(|entries| entries[0].name.clone())
    };
    assert_eq!(names("./reanim/a..b.png").unwrap(), "reanim/a..b.png");
    for name in
        ["../a", "a/../../b", "/etc/a", "C:/a", "C:a", "a/.. /b", "a/NUL.png", "com1", "", "a\0b"]
    {
        assert!(names(name).unwrap_err().cause.contains("outside the folder"), "{name}");
    }
}

/// Found by fuzzing: each bad byte becomes three, so the file could be written but not read back.
#[test]
fn a_garbled_string_counts_at_its_repaired_length() {
    let header = [0xB393_B4C0, 0, 1, 0, 0, 12, 0, 0, 0, 2000].map(u32::to_le_bytes).concat();
    assert!(error([header, vec![0xff; 2004]].concat()).contains("6000 bytes in a string"));
}
