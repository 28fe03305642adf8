//! Finds the programs that the tasks need and, on Debian, installs those that are missing.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use which::which;
use xshell::{Shell, cmd};

use crate::build;

const NO_GODOT: &str = "Godot 4.6 was not found. Get it from https://godotengine.org/download, \
                        and put it on PATH as `godot` or set GODOT to its path";

fn is_debian(sh: &Shell) -> bool {
    sh.read_file("/etc/os-release").is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

fn install(sh: &Shell, package: &str) -> Result<()> {
    if which("apt-get").is_err() {
        bail!("please install {package} with your system's package manager");
    }
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let run_as_root = if is_root { "env" } else { "sudo" };
    cmd!(sh, "{run_as_root} apt-get update -qq").run()?;
    let apt = cmd!(sh, "{run_as_root} apt-get install -qq -y --no-install-recommends");
    let apt = apt.args(package.split(' '));
    Ok(apt.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

pub fn program(sh: &Shell, name: &str, package: &str) -> Result<()> {
    if which(name).is_err() { install(sh, package) } else { Ok(()) }
}

/// Also sets GODOT for the commands that follow.
pub fn engine(sh: &Shell) -> Result<PathBuf> {
    let godot = match (sh.var_os("GODOT"), which("godot").or_else(|_| which("godot4"))) {
        (Some(given), _) => which(&given).with_context(|| format!("GODOT is {given:?}"))?,
        (None, Ok(found)) => found,
        (None, Err(_)) if is_debian(sh) => {
            program(sh, "patchelf", "patchelf")?;
            eprintln!("Using Debian's Godot, which is unpacked into your cache folder once");
            cmd!(sh, "bash rust/dev/xtask/get-godot").read().context(NO_GODOT)?.into()
        }
        (None, Err(_)) => bail!(NO_GODOT),
    };
    sh.set_var("GODOT", &godot);
    Ok(godot)
}

pub fn engine_with_display(sh: &Shell) -> Result<()> {
    engine(sh)?;
    program(sh, "Xvfb", "xvfb")
}

/// Installs `packages` from PyPI, once, and gives the path of their `program`.
fn python_tool(sh: &Shell, program: &str, packages: &[&str]) -> Result<PathBuf> {
    let environment = build::target(sh).join("tools").join(program);
    let path = environment.join("bin").join(program);
    if !path.exists() {
        let create = || cmd!(sh, "python3 -m venv --clear {environment}").run();
        if create().is_err() {
            install(sh, "python3-venv")?;
            create()?;
        }
        cmd!(sh, "{environment}/bin/pip install --quiet {packages...}").run()?;
    }
    Ok(path)
}

pub fn gdlint(sh: &Shell) -> Result<PathBuf> {
    python_tool(sh, "gdlint", &["gdtoolkit==4.5.0"])
}

pub fn cargo_zigbuild(sh: &Shell) -> Result<PathBuf> {
    python_tool(sh, "cargo-zigbuild", &["cargo-zigbuild==0.25.1", "ziglang==0.17.1"])
}
