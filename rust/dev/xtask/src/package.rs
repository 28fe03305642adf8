//! The zip that users unpack into a project.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;
use zip::write::SimpleFileOptions;

use crate::build::{self, ADDON};
use crate::{notices, windows};

#[derive(clap::Args)]
pub struct Options {
    /// A folder of libraries built on other systems. Without it, Linux builds Windows's too.
    #[arg(long)]
    libraries: Option<PathBuf>,
    /// Takes this system's library as it is.
    #[arg(long)]
    no_build: bool,
    /// The zip to write, instead of one in target/dist.
    #[arg(long)]
    output: Option<PathBuf>,
}

/// Paths in `options` are relative to `caller`.
pub fn run(sh: &Shell, options: Options, caller: &Path) -> Result<()> {
    if !options.no_build {
        build::addon(sh)?;
    }
    let others = match options.libraries {
        Some(folder) => sh.read_dir(caller.join(folder))?,
        None if cfg!(target_os = "linux") => vec![windows::library(sh)?],
        None => Vec::new(),
    };

    let mut files = std::collections::BTreeMap::new();
    for file in build::files_in(sh, ADDON)? {
        let name = file.to_str().context("a file's name is not UTF-8")?.replace('\\', "/");
        files.insert(name, sh.read_binary_file(&file)?);
    }
    for library in others {
        let name = library.file_name().unwrap_or_default().display();
        files.insert(format!("{ADDON}/bin/{name}"), sh.read_binary_file(&library)?);
    }
    let manifest = format!("{ADDON}/reanim.gdextension");
    let is_packed = |line: &&str| {
        let library = line.split_once("\"res://").map(|(_, path)| path.trim_end_matches('"'));
        library.is_none_or(|path| files.contains_key(path))
    };
    let listed: String =
        sh.read_file(&manifest)?.lines().filter(is_packed).flat_map(|line| [line, "\n"]).collect();
    files.insert(manifest, listed.into());
    files.insert(format!("{ADDON}/LICENSE"), sh.read_binary_file("LICENSE")?);
    files.insert(format!("{ADDON}/THIRD-PARTY-NOTICES"), notices::text(sh)?.into());

    let folder = sh.create_dir(build::target(sh).join("dist"))?;
    let path = folder.join(format!("godot-reanim-{}.zip", env!("CARGO_PKG_VERSION")));
    let path = options.output.map_or(path, |output| caller.join(output));
    write_zip(&path, files)?;
    println!("{}", path.display());
    Ok(())
}

fn write_zip(path: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<()> {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(path)?);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish().map(drop)?)
}
