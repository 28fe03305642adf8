//! Testing the Windows library under Wine.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::cross::WINDOWS;
use crate::{build, setup};

/// The packages that need Godot or are not released. A new crate is tested unless it is named here.
const NOT_UNDER_WINE: [&str; 6] =
    ["bench", "demo-art", "engine-tests", "harness", "reanim-godot", "xtask"];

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

pub fn test_under_wine(sh: &Shell) -> Result<()> {
    setup::program(sh, "wine", "wine wine64")?;
    let (library, target) = (WINDOWS.library(sh)?, build::target(sh));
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

    let excluded = NOT_UNDER_WINE.map(|name| format!("--exclude={name}"));
    let tests = WINDOWS.mingw(sh, "test")?.args(["--workspace", "--tests"]).args(excluded);
    Ok(tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine").run()?)
}
