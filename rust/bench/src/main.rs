//! Measures the addon beside a rival, in one run. docs/benchmarks.md gives the method.

mod files;
mod graphs;
mod importing;
mod scenes;
mod table;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use harness::{Project, checkout};

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// A game folder, with compiled/reanim in it.
    game: PathBuf,
    /// Scenes that a rival made, named as the game's files are. Used if there is no command.
    #[arg(long)]
    rival_scenes: Option<PathBuf>,
    /// A shell command that converts the folder $GAME into scenes under the current folder.
    #[arg(long)]
    rival_command: Option<String>,
    /// The parts to run. All by default.
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Import,
    Reimport,
    Files,
    Graphs,
    Load,
    Play,
    /// Other characters and counts.
    PlayOthers,
}

fn case(name: &str) -> PathBuf {
    checkout(&format!("rust/bench/godot/{name}.gd"))
}

impl Options {
    fn our_project(&self) -> Project {
        let project = Project::with_addon();
        project.copy_game(&self.game, "game", |_| true);
        project
    }
}

fn main() {
    let mut options = Options::parse();
    options.game = options.game.canonicalize().expect("the game folder exists");
    let wanted = |part| options.only.is_empty() || options.only.contains(&part);
    if wanted(Part::Import) {
        importing::first_import(&options);
    }
    if wanted(Part::Reimport) {
        importing::reimport(&options);
        importing::growth(&options);
    }
    if wanted(Part::Files) {
        files::convert(&options);
        files::pak_to_scenes(&options);
        files::growth(&options);
    }
    if wanted(Part::Graphs) {
        graphs::locomotion();
    }
    if [Part::Load, Part::Play, Part::PlayOthers].into_iter().any(wanted) {
        let subjects = scenes::Subjects::prepare(&options);
        if wanted(Part::Load) {
            subjects.load();
        }
        if wanted(Part::Play) {
            subjects.play();
        }
        if wanted(Part::PlayOthers) {
            subjects.play_others();
        }
    }
}
