//! Measures the addon beside a rival, in one run. docs/benchmarks.md gives the method.

mod editing;
mod effects;
mod files;
mod graphs;
mod importing;
mod options;
mod scenes;
mod table;

use clap::Parser;
use options::{Options, Part};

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
        files::growth(&options);
    }
    if wanted(Part::Paks) {
        files::pak_to_scenes(&options);
    }
    if wanted(Part::Effects) {
        effects::run(&options);
    }
    if wanted(Part::Rigs) {
        editing::rigs(&options);
    }
    if wanted(Part::Rendering) {
        editing::rendering(&options);
    }
    if wanted(Part::Graphs) {
        graphs::locomotion();
        graphs::zombies(&options);
    }
    if [Part::Load, Part::Play, Part::PlayOthers, Part::Features, Part::Crowds, Part::Render]
        .into_iter()
        .any(wanted)
    {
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
        if wanted(Part::Features) {
            subjects.features();
        }
        if wanted(Part::Crowds) {
            subjects.crowds();
        }
        if wanted(Part::Render) {
            subjects.render();
        }
    }
}
