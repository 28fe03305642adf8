//! What rigs and rendering cost.

use harness::Project;

use crate::importing::run_rival;
use crate::options::{Options, case};
use crate::table;

pub fn rigs(options: &Options) {
    let project = Project::with_addon();
    project.copy_game(&options.game, "game", |name| name == "Zombie");
    assert!(project.import().succeeded);
    let godot = project.godot().give("scene", "res://game/compiled/reanim/Zombie.reanim.compiled");
    let log = godot.case(&case("rigs"));
    table::heading("Zombie's rig", &["Godot saving it", "Ours"]);
    for (what, figure) in [
        ("Making it", "Making"),
        ("Compiling the open scene", "Compiling"),
        ("`compile_rig`, which first loads it", "From its file"),
    ] {
        table::versus(what, "ms", Some(log.number("Saving")), &[log.number(figure)]);
    }
}

pub fn rendering(options: &Options) {
    let project = Project::without_addon();
    // The rival leaves a PNG for each frame that it has drawn.
    let pictures = |folder: &str| {
        harness::files_under(&project.path(folder)).iter().filter(|it| it.ends_with(".png")).count()
    };
    let rival = options
        .rival_render_command
        .as_ref()
        .map(|it| run_rival(it, options, &project) * 1e3 / pictures("") as f64);
    table::heading("Rendering every clip, a frame", &["Rival", "Ours"]);
    for format in ["sequence", "gif"] {
        let folder = options.game.join("compiled/reanim");
        let log = project.reanim(["render", folder.to_str().unwrap(), format, "--format", format]);
        let frames = log.text.lines().find_map(|line| {
            line.strip_prefix("Rendered ")?.split(' ').next()?.parse::<f64>().ok()
        });
        let frames = frames.unwrap_or_else(|| panic!("nothing was rendered:\n{}", log.text));
        table::versus(&format!("`--format {format}`"), "ms", rival, &[log.seconds * 1e3 / frames]);
    }
}
