//! The test command. Godot's type check on the addon is the test `scripts_are_fully_typed`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{build, setup};

pub fn run(sh: &Shell, filter: Option<String>) -> Result<()> {
    setup::engine_with_display(sh)?;
    if filter.is_none() {
        lint(sh)?;
    }
    build::addon(sh)?;
    // The extension has no tests of its own: those in tests/ load it into Godot.
    let packages = ["--workspace", "--exclude", "reanim-godot"];
    // Tests of the game's own files are reported as ignored where those are absent.
    let real_files = sh.path_exists("../shared").then_some("--include-ignored");
    Ok(cmd!(sh, "cargo test {packages...} --no-fail-fast -- {real_files...} {filter...}").run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    let gdlint = setup::gdlint(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    let mut scripts = Vec::new();
    for folder in ["addons", "demo_project", "tests", "rust/dev"] {
        scripts.extend(build::files_in(sh, folder)?);
    }
    scripts.retain(|file| {
        file.extension() == Some("gd".as_ref())
            && !["demo_project/addons", "tests/format-1"].iter().any(|copy| file.starts_with(copy))
    });
    cmd!(sh, "{gdlint} {scripts...}").quiet().run()?;
    Ok(cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?)
}
