use std::fs;

use game_folder::{Pack, Packed};

#[test]
fn a_pak_is_written_whole_or_not_at_all_and_replaced_only_when_asked() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, pak) = (scratch.path(), &scratch.path().join("main.pak"));
    let pack = |overwrite| Pack { folder, pak, encoding: Default::default(), overwrite };
    let error = |overwrite| pack(overwrite).run(|_, _| true).unwrap_err().to_string();
    assert!(error(false).contains("no files"));
    ["a.txt", "b.txt", "a.txt.import"]
        .iter()
        .for_each(|name| fs::write(folder.join(name), name).unwrap());

    assert_eq!(pack(false).run(|done, _| done == 0), Ok(Packed::Cancelled));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
    assert_eq!(pack(false).run(|_, _| true), Ok(Packed::Files(2)));
    assert!(error(false).contains("--overwrite"));
    assert_eq!(pack(true).run(|_, _| true), Ok(Packed::Files(2)), "without the pak itself");

    let (good, long) = (fs::read(pak).unwrap(), "x".repeat(130));
    fs::create_dir(folder.join(&long)).unwrap();
    fs::write(folder.join(&long).join(&long), "").unwrap();
    assert!(error(true).contains(&format!("{long}: a pak cannot hold it: its name has more")));
    assert_eq!(fs::read(pak).unwrap(), good);
}
