//! Files that cannot be in the repository.

use std::fs;
use std::path::{Path, PathBuf};

use harness::real_data as data;
use popcap::PictureNumbers;
use reanim::{Flavour, Options, Reanim};

fn files(folder: &str) -> Vec<PathBuf> {
    let files: Vec<_> =
        fs::read_dir(data(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 2, "{folder}");
    files
}

fn with_table(table: &[u8]) -> Options {
    Options { picture_numbers: Some(PictureNumbers::read(table).unwrap()), ..Options::default() }
}

fn read(path: &Path, options: &Options) -> popcap::Result<Reanim> {
    let document = reanim::read(&fs::read(path).unwrap(), options)?;
    assert_eq!(document.notes, [], "{}", path.display());
    Reanim::check(&document.reanim)
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn every_flavour_reads_the_same_as_its_original() {
    let options = with_table(&fs::read(data("flavours/picture-numbers.xml")).unwrap());
    for flavour in ["pc", "console", "mobile32", "mobile64", "tv", "xml", "json", "xnb"] {
        let paths = files(&format!("flavours/{flavour}"));
        for path in paths {
            let name = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
            let original = read(
                &data(&format!("pvz-2009/compiled/reanim/{name}.reanim.compiled")),
                &Options::default(),
            );
            assert!(read(&path, &options).unwrap() == original.unwrap(), "{}", path.display());
        }
    }
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn everything_from_the_wild_reads_but_the_pointer() {
    for path in ["wild/mods", "wild/xml", "wild/xnb"].into_iter().flat_map(files) {
        let error = read(&path, &Options::default())
            .err()
            .map(|error| error.to_string())
            .unwrap_or_default();
        let is_pointer = path.to_string_lossy().contains("lfs-pointer");
        assert!(
            if is_pointer { error.contains("Git LFS") } else { error.is_empty() },
            "{path:?}: {error}"
        );
    }
    for path in files("pvz-2009/compiled/particles") {
        assert!(read(&path, &Options::default()).unwrap_err().to_string().contains("particle"));
    }
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_files_round_trip_through_every_flavour() {
    for path in files("pvz-2009/compiled/reanim") {
        let original = reanim::read(&fs::read(&path).unwrap(), &Options::default()).unwrap().reanim;
        let ids = original
            .layers
            .iter()
            .flat_map(|layer| &layer.frames)
            .filter_map(|frame| frame.words[0].clone());
        let table = ids
            .chain(["unused".into()])
            .enumerate()
            .map(|(number, id)| format!("<String id={id:?} value=\"{number}\"/>"));
        let options = with_table(table.collect::<String>().as_bytes());
        for &flavour in Flavour::ALL {
            let bytes = reanim::write(&original, flavour, &options).unwrap();
            assert!(
                reanim::read(&bytes, &options).unwrap().reanim == original,
                "{path:?} as {flavour}"
            );
        }
    }
}
