//! Building for Windows on Linux, and testing the result under Wine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::{build, setup};

const TARGET: &str = "x86_64-pc-windows-gnu";
const LOADER: &str = r#"#include <windows.h>
int main(int count, char **arguments) {
    HMODULE library = LoadLibraryA(arguments[1]);
    return !library || !GetProcAddress(library, "gdext_rust_init");
}"#;

/// Rust needs this of Windows 10, and Debian 12's Wine lacks it. A later Wine's own comes first.
const RANDOM: &str = r#"#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}"#;

/// Where rustup cannot add the target, the standard library is built from conda-forge's sources.
fn cargo<'a>(sh: &'a Shell, verb: &str) -> Result<Cmd<'a>> {
    setup::program(sh, "x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32")?;
    let cargo = cmd!(sh, "cargo {verb} --release --target {TARGET}");
    let has_target = || {
        Ok::<_, anyhow::Error>(
            Path::new(&cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?).exists(),
        )
    };
    if has_target()? || cmd!(sh, "rustup target add {TARGET}").ignore_stderr().run().is_ok() {
        return Ok(cargo);
    }
    let version = cmd!(sh, "rustc --version").read()?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    let prefix = build::target(sh).join(format!("rust-src-{version}"));
    if !prefix.exists() {
        let install = cmd!(
            sh,
            "micromamba create -qy --no-deps -p {prefix} -c conda-forge rust-src={version}"
        );
        install.run().with_context(|| format!("install Rust's {TARGET} target, or micromamba"))?;
    }
    let sources = prefix.join("lib/rustlib/src/rust/library");
    Ok(cargo
        .arg("-Zbuild-std")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", sources))
}

pub fn library(sh: &Shell) -> Result<PathBuf> {
    cargo(sh, "build")?.args(["-p", "reanim-godot"]).run()?;
    Ok(build::target(sh).join(TARGET).join("release/reanim_godot.dll"))
}

pub fn test_under_wine(sh: &Shell) -> Result<()> {
    setup::program(sh, "wine", "wine wine64")?;
    let (library, target) = (library(sh)?, build::target(sh));
    sh.set_var("WINEPREFIX", target.join("wine"));
    sh.set_var("WINEDEBUG", "-all");
    sh.set_var("LC_ALL", "C.UTF-8");
    let extras = sh.create_dir(target.join("wine-extras"))?;
    cmd!(sh, "x86_64-w64-mingw32-gcc -shared -x c - -o {extras}/bcryptprimitives.dll")
        .stdin(RANDOM)
        .run()?;
    sh.set_var("WINEPATH", &extras);
    let loader = target.join("load-library.exe");
    cmd!(sh, "x86_64-w64-mingw32-gcc -x c - -o {loader}").stdin(LOADER).run()?;
    cmd!(sh, "wine {loader} {library}")
        .run()
        .context("the DLL does not load, or lacks its entry point")?;

    let packages = ["popcap", "reanim", "game-folder", "reanim-bake", "behavior", "reanim-cli"]
        .map(|name| format!("--package={name}"));
    let tests = cargo(sh, "test")?.args(packages).arg("--tests");
    Ok(tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine").run()?)
}
