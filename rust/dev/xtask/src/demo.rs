use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{build, setup};

pub fn run(sh: &Shell) -> Result<()> {
    let godot = setup::engine(sh)?;
    build::addon(sh)?;
    let project = Path::new("demo_project");
    build::install(sh, project)?;
    cmd!(sh, "{godot} --headless --quiet --path {project} --import").run()?;

    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| sh.var_os(name).is_some());
    let headless = (!has_display).then_some("--headless");
    Ok(cmd!(sh, "{godot} {headless...} --path {project}").run()?)
}
