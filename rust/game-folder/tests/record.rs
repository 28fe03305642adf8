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
