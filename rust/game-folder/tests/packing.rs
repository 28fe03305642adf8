use std::fs;

use game_folder::for_godot::Parts;
use game_folder::{FileError, Pack, Packed, Unpack};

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

#[test]
fn of_an_animation_and_its_visible_copy_the_edited_one_is_packed() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, pak) = (&scratch.path().join("main"), &scratch.path().join("main.pak"));
    let files =
        [("reanim/A.reanim", "first"), ("reanim/a.png", ""), ("a.theme", ""), ("b.gd.", "")];
    fs::write(pak, popcap::pak::write(&files)).unwrap();
    let (encoding, for_godot) = (Default::default(), Some(Parts::HiddenIfNew));
    let unpacked = Unpack { pak, folder, encoding, overwrite: true, for_godot }.run(|_, _| true);
    assert_eq!(unpacked.unwrap().left_out, ["a.theme", "b.gd."]);

    let packed = |original, copy| {
        fs::write(folder.join("reanim/A.reanim"), original).unwrap();
        fs::write(folder.join("compiled/reanim/A.reanim"), copy).unwrap();
        let outcome = Pack { folder, pak, encoding, overwrite: true }.run(|_, _| true)?;
        assert_eq!(outcome, Packed::Files(2));
        let folder = &scratch.path().join("again");
        Unpack { pak, folder, encoding, overwrite: true, for_godot: None }.run(|_, _| true)?;
        Ok::<_, FileError>(fs::read_to_string(folder.join("reanim/A.reanim")).unwrap())
    };
    assert_eq!(packed("first", "copy").unwrap(), "copy");
    assert_eq!(packed("original", "first").unwrap(), "original");
    assert!(packed("original", "copy").unwrap_err().to_string().contains("both it and its copy"));
}
