//! Files that cannot be in the repository. These tests pass where they are absent.

use std::fs;
use std::path::{Path, PathBuf};

use reanim::{Flavour, PictureNumbers, Reanim};

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(path)
}

fn files(folder: &str) -> Vec<PathBuf> {
    fs::read_dir(data(folder)).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn read(path: &Path, numbers: Option<&PictureNumbers>) -> reanim::Result<Reanim> {
    let document = reanim::read(&fs::read(path).unwrap(), numbers)?;
    assert_eq!(document.notes, [], "{}", path.display());
    Reanim::check(&document.reanim)
}

#[test]
fn every_flavour_reads_the_same_as_its_original() {
    let Ok(table) = fs::read(data("flavours/picture-numbers.xml")) else { return };
    let numbers = PictureNumbers::read(&table).unwrap();
    for flavour in ["pc", "console", "mobile32", "mobile64", "tv", "xml", "json", "xnb"] {
        let paths = files(&format!("flavours/{flavour}"));
        assert!(paths.len() >= 2);
        for path in paths {
            let name = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
            let original =
                read(&data(&format!("pvz-2009/compiled/reanim/{name}.reanim.compiled")), None);
            assert!(
                read(&path, Some(&numbers)).unwrap() == original.unwrap(),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn everything_from_the_wild_reads_but_the_pointer() {
    for path in ["wild/mods", "wild/xml", "wild/xnb"].into_iter().flat_map(files) {
        let error = read(&path, None).err().map(|error| error.cause).unwrap_or_default();
        let is_pointer = path.to_string_lossy().contains("lfs-pointer");
        assert!(
            if is_pointer { error.contains("Git LFS") } else { error.is_empty() },
            "{path:?}: {error}"
        );
    }
    for path in files("pvz-2009/compiled/particles") {
        assert!(read(&path, None).unwrap_err().cause.contains("particle"));
    }
}

#[test]
fn the_stock_files_round_trip_through_every_flavour() {
    for path in files("pvz-2009/compiled/reanim") {
        let original = reanim::read(&fs::read(&path).unwrap(), None).unwrap().reanim;
        let ids = original
            .layers
            .iter()
            .flat_map(|layer| &layer.frames)
            .filter_map(|frame| frame.words[0].clone());
        let table = ids
            .chain(["unused".into()])
            .enumerate()
            .map(|(number, id)| format!("<String id={id:?} value=\"{number}\"/>"));
        let numbers = PictureNumbers::read(table.collect::<String>().as_bytes()).unwrap();
        for &flavour in Flavour::ALL {
            let bytes = reanim::write(&original, flavour, Some(&numbers)).unwrap();
            assert!(
                reanim::read(&bytes, Some(&numbers)).unwrap().reanim == original,
                "{path:?} as {flavour}"
            );
        }
    }
}

#[test]
fn a_real_pak_lists_its_files() {
    let Ok(bytes) = fs::read(data("wild/dependency.pak")) else { return };
    assert_eq!(reanim::pak::index(&bytes[..], bytes.len() as u64).unwrap().len(), 162);
}
