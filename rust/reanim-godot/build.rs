//! Digests the sources that decide what an import yields, so that any upgrade reimports.

use xxhash_rust::xxh3::Xxh3;

const CRATES: [&str; 9] = [
    "behavior",
    "game-folder",
    "godot-resource",
    "particles",
    "popcap",
    "reanim",
    "reanim-bake",
    "reanim-godot",
    "reanim-render",
];

fn main() -> std::io::Result<()> {
    let mut digest = Xxh3::new();
    for folder in CRATES.map(|name| format!("../{name}/src")) {
        println!("cargo::rerun-if-changed={folder}");
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                digest.update(&std::fs::read(path)?);
            }
        }
    }
    println!("cargo::rustc-env=REANIM_SOURCES_DIGEST={:x}", digest.digest());
    Ok(())
}
