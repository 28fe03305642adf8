//! Whether an import is still current.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use game_folder::{Index, Inputs, Record, Search};

#[test]
fn an_input_from_before_1970_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let file = File::create(folder.path().join("old")).unwrap();
    file.set_modified(UNIX_EPOCH - Duration::from_secs(86_400)).unwrap();
    let index = Index::scan(folder.path());
    let inputs = Inputs::new(&index, "old", &Search::default());
    inputs.read("old").unwrap();
    let record = Record::from_json(&inputs.into_record().to_json()).unwrap();
    assert!(record.is_current(&index, "old"));
}

#[test]
fn a_missing_picture_folder_is_watched() {
    let folder = tempfile::tempdir().unwrap();
    let index = Index::scan(folder.path());
    let search = Search { folders: vec!["skins".into()], ..Search::default() };
    let inputs = Inputs::new(&index, "A.reanim", &search);
    assert_eq!(inputs.missing_folders(), ["skins"]);
    let record = inputs.into_record();
    assert!(record.is_current(&index, "A.reanim"));
    std::fs::create_dir(folder.path().join("skins")).unwrap();
    assert!(!record.is_current(&Index::scan(folder.path()), "A.reanim"));
}
