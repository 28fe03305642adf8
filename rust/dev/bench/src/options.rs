//! The command line.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use harness::{Project, checkout};

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
pub struct Options {
    /// A game folder, with compiled/reanim in it.
    pub game: PathBuf,
    /// Scenes that a rival made, named as the game's files are. Used if there is no command.
    #[arg(long)]
    pub rival_scenes: Option<PathBuf>,
    /// A shell command that converts the folder $GAME into scenes under the current folder.
    #[arg(long)]
    pub rival_command: Option<String>,
    /// Likewise, for its particle systems.
    #[arg(long)]
    pub rival_effects_command: Option<String>,
    /// A shell command that draws frames of the animations in $GAME, as PNGs under the current folder.
    /// Each is 1000 x 800 and grey, with the origin at (100, 100).
    #[arg(long)]
    pub rival_render_command: Option<String>,
    /// The parts to run. All by default.
    #[arg(long, value_delimiter = ',')]
    pub only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    Import,
    Reimport,
    Files,
    Paks,
    Graphs,
    Effects,
    Rigs,
    /// The command `reanim render`.
    Rendering,
    Load,
    Play,
    /// Other characters and counts.
    PlayOthers,
    /// Fades, stepping by hand, attachments and the like.
    Features,
    Crowds,
    Render,
}

pub fn case(name: &str) -> PathBuf {
    checkout(&format!("rust/dev/bench/godot/{name}.gd"))
}

impl Options {
    pub fn our_project(&self) -> Project {
        let project = Project::with_addon();
        project.copy_game(&self.game, "game", |name| name != Project::EFFECTS);
        project
    }
}
