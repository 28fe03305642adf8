//! Tests that drive a real Godot. The GDScript half of each is in `tests/godot`.

mod characters;
mod cues;
mod demo;
mod docs;
mod effects;
mod expected;
mod exporting;
mod fixtures;
mod flavours;
mod game_folder;
mod graphs;
mod harness_itself;
mod hordes;
mod importing;
mod level;
mod names;
mod options;
mod pipeline;
mod playback;
mod properties;
mod reference;
mod reimporting;
mod release;
mod reports;
mod rigs;
mod scripting;
mod stored;
mod tutorials;
mod typing;

use std::path::PathBuf;

use harness::{Project, checkout, files_under, real_data};

fn case(name: &str) -> PathBuf {
    checkout(&format!("tests/godot/{name}.gd"))
}

/// The stock game under `game/`, with only the animations named, or all if none are.
fn stock_game(only: &[&str]) -> Project {
    let (game, project) = (real_data("pvz-2009"), Project::with_addon());
    project.copy_game(&game, "game", |name| {
        only.contains(&name) || (only.is_empty() && name != Project::EFFECTS)
    });
    project
}

/// Imports the project in each layout, and runs `check` on it.
fn in_each_layout(project: impl Fn() -> Project, check: impl Fn(&Project, &str)) {
    for (layout, name) in ["sprites", "baked"].into_iter().enumerate() {
        let project = project();
        project.add_settings(&format!("[importer_defaults]\nreanim={{\"layout\": {layout}}}"));
        for file in files_under(&project.path("")).iter().filter(|file| file.ends_with(".import")) {
            project.write(file, project.text(file) + &format!("layout={layout}\n"));
        }
        project.import().expect_clean();
        check(&project, name);
    }
}

/// The demo's characters under `game/`.
fn demo_game() -> Project {
    let project = Project::with_addon();
    project.copy_game(&checkout("demo_project/art"), "game", |_| true);
    project.remove("game/baked");
    project.remove("game/walker.glb");
    project
}
