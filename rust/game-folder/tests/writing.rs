use std::fs;
use std::io::{self, Write};

use game_folder::disk;

#[test]
fn a_write_that_fails_half_way_leaves_only_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deep/scene");
    disk::write(&path, b"good").unwrap();
    let full =
        |file: &mut fs::File| file.write_all(b"ha").and(Err(io::ErrorKind::StorageFull.into()));
    assert!(disk::write_with(&path, full).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"good");
    assert_eq!(fs::read_dir(folder.path().join("deep")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_its_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("real", &link).unwrap();
    for bytes in [b"new", b"two"] {
        disk::write(&link, bytes).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("real")).unwrap(), bytes);
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_is_locked_for_a_moment_is_replaced() {
    use std::os::windows::fs::OpenOptionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene");
    fs::write(&path, b"old").unwrap();
    let lock = fs::File::options().read(true).share_mode(0).open(&path).unwrap();
    assert!(disk::write(&path, b"new").is_err(), "a lock that stays is an error");
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(lock);
    });
    disk::write(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
}
