//! `cargo xtask`: everything that a contributor runs.

mod build;
mod checks;
mod cross;
mod demo;
mod notices;
mod package;
mod setup;
mod windows;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Builds the library into addons/reanim/bin, and the command into target/release.
    Build,
    /// Builds, imports and runs the demo; headless where there is no display.
    Demo,
    /// Runs every check, or only the tests whose name contains FILTER.
    Test { filter: Option<String> },
    /// Writes the release zip into target/dist and, on Linux, the command for each system too.
    Package(package::Options),
    /// Loads the Windows library under Wine, and runs the engine-free tests there.
    Wine,
    /// Measures the addon on a game folder, beside a rival. See `bench --help`.
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    let caller = sh.current_dir();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap_or(&caller);
    sh.change_dir(root);
    match task {
        Task::Build => build::addon(&sh),
        Task::Demo => demo::run(&sh),
        Task::Test { filter } => checks::run(&sh, filter),
        Task::Package(options) => package::run(&sh, options, &caller),
        Task::Wine => windows::test_under_wine(&sh),
        Task::Bench { arguments } => {
            setup::engine_with_display(&sh)?;
            build::addon(&sh)?;
            let manifest = root.join("Cargo.toml");
            sh.change_dir(&caller);
            let run = cmd!(sh, "cargo run --manifest-path {manifest} -p bench -- {arguments...}");
            Ok(run.run()?)
        }
    }
}
