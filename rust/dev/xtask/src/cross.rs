//! Building the released libraries on Linux.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{build, setup};

/// As in Debian 10 and RHEL 8, which Godot still supports.
const GLIBC_MINOR: u32 = 28;
/// Libraries that Windows does not come with, in lower case.
const REDISTRIBUTABLES: [&str; 4] = ["vcruntime", "libgcc_s", "libunwind.dll", "libwinpthread"];

#[derive(Clone, Copy, PartialEq)]
pub struct Target {
    triple: &'static str,
    /// In the addon's `bin`, as reanim.gdextension lists it.
    pub file: &'static str,
}

pub const LINUX: Target = Target { triple: "x86_64-unknown-linux-gnu", file: "libreanim_godot.so" };
pub const WINDOWS: Target = Target { triple: "x86_64-pc-windows-gnu", file: "reanim_godot.dll" };
pub const ARM64: [Target; 2] = [
    Target { triple: "aarch64-unknown-linux-gnu", file: "libreanim_godot.arm64.so" },
    Target { triple: "aarch64-pc-windows-gnullvm", file: "reanim_godot.arm64.dll" },
];

impl Target {
    fn is_linux(self) -> bool {
        self.triple.contains("linux")
    }

    /// After [`Self::library`]: the command, and the name that it is released under.
    pub fn command(self, sh: &Shell) -> (PathBuf, String) {
        let (system, extension) = if self.is_linux() { ("linux", "") } else { ("windows", ".exe") };
        let processor = if self.triple.starts_with("aarch64") { "arm64" } else { "x86_64" };
        let built = build::target(sh).join(self.triple).join(format!("release/reanim{extension}"));
        (built, format!("reanim-{system}-{processor}{extension}"))
    }

    /// Also builds the command. Fails if the library needs something that users may not have.
    pub fn library(self, sh: &Shell) -> Result<PathBuf> {
        let build = if self == WINDOWS { self.mingw(sh, "build")? } else { self.zig(sh)? };
        build.args(["-p", "reanim-godot", "-p", "reanim-cli"]).run()?;
        let name = if self.is_linux() { LINUX.file } else { WINDOWS.file };
        let path = build::target(sh).join(self.triple).join("release").join(name);
        let text = String::from_utf8_lossy(&sh.read_binary_file(&path)?).to_lowercase();
        let needed = unwanted_dependency(&text);
        ensure!(needed.is_none(), "{} needs {}", path.display(), needed.unwrap_or_default());
        Ok(path)
    }

    pub fn mingw<'a>(self, sh: &'a Shell, verb: &str) -> Result<Cmd<'a>> {
        setup::program(sh, "x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32")?;
        self.add_standard_library(sh)?;
        let triple = self.triple;
        Ok(cmd!(sh, "cargo {verb} --release --target {triple}"))
    }

    /// Zig can link against an older glibc than this system's.
    fn zig(self, sh: &Shell) -> Result<Cmd<'_>> {
        let zigbuild = setup::cargo_zigbuild(sh)?;
        let glibc = if self.is_linux() { format!(".2.{GLIBC_MINOR}") } else { String::new() };
        let triple = self.triple;
        self.add_standard_library(sh)?;
        Ok(cmd!(sh, "{zigbuild} zigbuild --release --target {triple}{glibc}")
            .env("CARGO_ZIGBUILD_PYTHON_PATH", zigbuild.with_file_name("python3")))
    }

    fn add_standard_library(self, sh: &Shell) -> Result<()> {
        let triple = self.triple;
        let folder = cmd!(sh, "rustc --print target-libdir --target {triple}").read()?;
        if !Path::new(&folder).exists() {
            cmd!(sh, "rustup target add {triple}").run()?;
        }
        Ok(())
    }
}

/// `library` is a library's bytes as lower-case text, in which its imports are named.
fn unwanted_dependency(library: &str) -> Option<String> {
    let minors = library.split("glibc_2.").skip(1).filter_map(|rest| {
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok()
    });
    match minors.max() {
        Some(minor) => (minor > GLIBC_MINOR).then(|| format!("glibc 2.{minor}")),
        None => REDISTRIBUTABLES.iter().find(|it| library.contains(*it)).map(|it| it.to_string()),
    }
}

#[test]
fn a_new_glibc_or_a_redistributable_is_noticed() {
    assert_eq!(unwanted_dependency("glibc_2.2.5\0glibc_2.28\0libgcc_s.so.1"), None);
    assert_eq!(unwanted_dependency("glibc_2.34\0glibc_2.3\0").as_deref(), Some("glibc 2.34"));
    assert_eq!(unwanted_dependency("kernel32.dll\0vcruntime140.dll").as_deref(), Some("vcruntime"));
}
