//! The licences of the crates that are linked into the library.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub fn text(sh: &Shell) -> Result<String> {
    let targets = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"];
    let targets = targets.map(|target| format!("--target={target}"));
    let tree =
        cmd!(sh, "cargo tree -p reanim-godot -e normal,no-proc-macro --prefix none {targets...}")
            .read()?;
    let linked: BTreeSet<Vec<_>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value =
        serde_json::from_str(&cmd!(sh, "cargo metadata --format-version 1").read()?)?;

    let mut list = String::from(
        "The library contains these crates. Their source is at the addresses given.\n\n",
    );
    let mut texts = BTreeMap::<String, BTreeSet<&str>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let version = format!("v{}", field("version"));
        if package["source"].is_null() || !linked.contains(&vec![field("name"), &version]) {
            continue;
        }
        list += &format!(
            "{} {version} ({}) {}\n",
            field("name"),
            field("license"),
            field("repository")
        );
        // Two levels deep, for the licences of bundled C code.
        for entry in
            walkdir::WalkDir::new(Path::new(field("manifest_path")).with_file_name("")).max_depth(2)
        {
            let path = entry?.into_path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if path.is_file() && ["LICENSE", "NOTICE"].iter().any(|start| name.starts_with(start)) {
                texts.entry(sh.read_file(path)?).or_default().insert(field("name"));
            }
        }
    }
    let section = |(text, crates): (String, BTreeSet<_>)| {
        format!("\n\n==== {} ====\n\n{text}", Vec::from_iter(crates).join(", "))
    };
    Ok(list + &texts.into_iter().map(section).collect::<String>())
}
