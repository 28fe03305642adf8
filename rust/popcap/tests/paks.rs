use std::io::{Cursor, Write};

use popcap::pak::{self, Pak};
use popcap::{Cause, Encoding};

type Files = Vec<(String, Vec<u8>)>;

fn report(path: &str) -> Vec<u8> {
    std::fs::read(harness::checkout("tests/reports").join(path)).unwrap()
}

fn files(bytes: &[u8], encoding: &str) -> popcap::Result<Files> {
    let entries = Pak::read(Cursor::new(bytes), encoding.parse()?)?.entries;
    let extract = |entry: pak::Entry| {
        let mut body = Vec::new();
        entry
            .copy(Cursor::new(bytes), &mut body)
            .map_err(|error| Cause::of_io(&error, "a file"))?;
        Ok((entry.name, body))
    };
    entries.into_iter().map(extract).collect()
}

fn compressed_console(files: &Files) -> Vec<u8> {
    let (mut list, mut bodies) = (0xBAC0_4AC0_u64.to_le_bytes().to_vec(), Vec::new());
    for (name, body) in files {
        let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        let stored = stream.write_all(body).and_then(|()| stream.finish()).unwrap();
        let sizes = [stored.len(), body.len()].map(|size| (size as u32).to_le_bytes());
        list.extend(
            [&[0, name.len() as u8], name.as_bytes(), sizes.as_flattened(), &[1; 8]].concat(),
        );
        bodies.extend([&[3, 0, 0, 0, 0], &stored[..]].concat());
    }
    [list, vec![0x80], bodies].concat()
}

fn zip(name: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_directory("folder", zip::write::SimpleFileOptions::default()).unwrap();
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"body").unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_kind_gives_the_same_files() {
    let pc = report("paks/pc.pak");
    let expected = files(&pc, "").unwrap();
    assert_eq!(expected[1], ("reanim/dot.png".into(), report("dot.png")));
    let without_key = pc.iter().map(|byte| byte ^ 0xF7).collect();
    let kinds = [
        report("paks/console.pak"),
        report("paks/tv-zip.pak"),
        compressed_console(&expected),
        without_key,
    ];
    for (kind, bytes) in kinds.iter().enumerate() {
        assert_eq!(files(bytes, "").unwrap(), expected, "kind {kind}");
        assert!(files(&bytes[..bytes.len() - 5], "").is_err(), "kind {kind}, cut short");
    }
}

#[test]
fn names_in_a_code_page_need_the_encoding() {
    let bytes = report("gbk/names.pak");
    assert_eq!(files(&bytes, "").unwrap_err().cause, Encoding::default().mismatch());
    let names: Vec<_> = files(&bytes, "gbk").unwrap().into_iter().map(|(name, _)| name).collect();
    assert!(names.len() == 2 && names[0] != names[1] && !names.concat().is_ascii(), "{names:?}");

    assert_eq!(files(&zip("头"), "gbk").unwrap()[0].0, "头", "a zip that says it is UTF-8");
    let unflagged = |name: &[u8; 2]| {
        let mut bytes = zip("@@");
        while let Some(at) = bytes.windows(2).position(|pair| pair == b"@@") {
            bytes[at..at + 2].copy_from_slice(name);
        }
        bytes
    };
    assert_eq!(files(&unflagged(b"\xcd\xb7"), "gbk").unwrap()[0].0, "头", "also valid as UTF-8");
    let in_gbk = unflagged(b"\xca\xd6");
    assert_eq!(files(&in_gbk, "gbk").unwrap(), [("手".into(), b"body".to_vec())]);
    let error = files(&in_gbk, "").unwrap_err().to_string();
    assert!(error.starts_with(r#"entry "\xca\xd6": this is not UTF-8"#), "{error}");
}

#[test]
fn two_names_that_read_the_same_refuse_the_pak() {
    let mut bytes = pak::write(&[("@@", "one"), ("##", "two")]);
    bytes.iter_mut().for_each(|byte| *byte ^= 0xF7);
    for (mark, name) in [(b"@@", b"\x87\x90"), (b"##", b"\x81\xe0")] {
        let at = bytes.windows(2).position(|pair| pair == mark).unwrap();
        bytes[at..at + 2].copy_from_slice(name);
    }
    bytes.iter_mut().for_each(|byte| *byte ^= 0xF7);
    assert_eq!(files(&bytes, "shift_jis").unwrap_err().cause, Cause::SameName("≒".into()));
}

#[test]
fn no_name_leads_outside_the_folder() {
    let kinds = |name: &str| [pak::write(&[(name, "x")]), zip(name)];
    for bytes in kinds("./reanim/a..b.png") {
        assert_eq!(files(&bytes, "").unwrap()[0].0, "reanim/a..b.png");
    }
    for name in
        ["../a", "a/../../b", "/etc/a", "C:/a", "C:a", "a/.. /b", "a/NUL.png", "com1", "", "a\0b"]
    {
        for bytes in kinds(name) {
            assert!(matches!(files(&bytes, "").unwrap_err().cause, Cause::UnsafeName(_)), "{name}");
        }
    }
}

#[test]
fn no_changed_byte_panics_or_gives_more_than_was_stated() {
    let compressed = compressed_console(&files(&report("paks/pc.pak"), "").unwrap());
    for whole in ["pc", "console", "tv-zip"]
        .map(|kind| report(&format!("paks/{kind}.pak")))
        .into_iter()
        .chain([compressed])
    {
        for (at, byte) in (0..whole.len()).flat_map(|at| [(at, 0), (at, 0x7f), (at, 0xff)]) {
            let mut bytes = whole.clone();
            bytes[at] = byte;
            assert!(files(&bytes, "").unwrap_or_default().iter().all(|(_, body)| body.len() < 500));
        }
    }
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn a_real_pak_gives_its_files() {
    let bytes = std::fs::read(harness::real_data("wild/dependency.pak")).unwrap();
    assert_eq!(files(&bytes, "").unwrap().len(), 162);
}
