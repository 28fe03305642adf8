//! Tests that drive a real Godot. The GDScript half of each is in `tests/godot`.

mod characters;
mod cues;
mod docs;
mod expected;
mod exporting;
mod fixtures;
mod flavours;
mod graphs;
mod hordes;
mod importing;
mod options;
mod playback;
mod reimporting;
mod release;
mod scripting;
mod stored;
mod typing;

use std::path::PathBuf;

use harness::{Project, checkout, files_under};

fn case(name: &str) -> PathBuf {
    checkout(&format!("tests/godot/{name}.gd"))
}

/// Files that cannot be in the repository. Tests of them pass where they are absent.
fn real_data(path: &str) -> Option<PathBuf> {
    let path = checkout("../shared/data").join(path);
    if !path.exists() {
        eprintln!("skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

/// The stock game under `game/`, with only the animations named, or all if none are.
fn stock_game(only: &[&str]) -> Option<Project> {
    let (game, project) = (real_data("pvz-2009")?, Project::with_addon());
    project.copy_game(&game, "game", |name| only.is_empty() || only.contains(&name));
    Some(project)
}

/// Imports the project in each layout, and runs `check` on it.
fn in_each_layout(project: impl Fn() -> Option<Project>, check: impl Fn(&Project, &str)) {
    for (layout, name) in ["sprites", "baked"].into_iter().enumerate() {
        let Some(project) = project() else { return };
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
