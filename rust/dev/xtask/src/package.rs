//! The zip that users unpack into a project.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;
use zip::write::SimpleFileOptions;

use crate::build::{self, ADDON};
use crate::{cross, notices};

#[derive(clap::Args)]
pub struct Options {
    /// A folder of more libraries, such as that for macOS.
    #[arg(long)]
    libraries: Option<PathBuf>,
    /// On Linux, also builds the arm64 libraries for Linux and Windows.
    #[arg(long)]
    arm64: bool,
    /// Builds nothing, and takes this system's library as it is.
    #[arg(long, conflicts_with = "arm64")]
    no_build: bool,
    /// The zip to write, instead of one in target/dist.
    #[arg(long)]
    output: Option<PathBuf>,
}

/// Paths in `options` are relative to `caller`.
pub fn run(sh: &Shell, options: Options, caller: &Path) -> Result<()> {
    let folder = sh.create_dir(build::target(sh).join("dist"))?;
    let mut libraries = Vec::new();
    if cfg!(target_os = "linux") && !options.no_build {
        let arm64 = cross::ARM64.into_iter().filter(|_| options.arm64);
        for target in [cross::LINUX, cross::WINDOWS].into_iter().chain(arm64) {
            libraries.push((target.file.to_owned(), target.library(sh)?));
            let (command, name) = target.command(sh);
            sh.copy_file(command, folder.join(name))?;
        }
    } else if !options.no_build {
        build::addon(sh)?;
    }
    if let Some(folder) = options.libraries {
        let named =
            |path: PathBuf| (path.file_name().unwrap_or_default().display().to_string(), path);
        libraries.extend(sh.read_dir(caller.join(folder))?.into_iter().map(named));
    }

    let mut files = std::collections::BTreeMap::new();
    let manual = ["README.md", "README.zh-CN.md", "CHANGELOG.md", "LICENSE"].map(PathBuf::from);
    for file in [build::files_in(sh, ADDON)?, build::files_in(sh, "docs")?, manual.into()].concat()
    {
        let within = file.strip_prefix(ADDON).unwrap_or(&file);
        let name = within.to_str().context("a file's name is not UTF-8")?.replace('\\', "/");
        files.insert(format!("{ADDON}/{name}"), sh.read_binary_file(&file)?);
    }
    files.insert(format!("{ADDON}/docs/.gdignore"), Vec::new());
    for (name, library) in libraries {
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
    files.insert(format!("{ADDON}/THIRD-PARTY-NOTICES"), notices::text(sh)?.into());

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
