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

/// The area and background that the rival draws.
const RIVAL_FRAMING: &str = "--rect=-100,-100,1000,800 --background 808080";

pub fn rendering(options: &Options) {
    let same_framing = ("1000 x 800", RIVAL_FRAMING);
    render_files(options, "Rendering every file, a frame", |_| true, &[same_framing]);
    // With default options the credits have frames of up to 67 million pixels, which would hide all else.
    let is_zombie = |name: &str| name.starts_with("Zombie");
    let framings = [same_framing, ("default options", "")];
    render_files(options, "Rendering the zombies, a frame", is_zombie, &framings);
}

fn render_files(
    options: &Options,
    title: &str,
    wanted: impl Fn(&str) -> bool,
    framings: &[(&str, &str)],
) {
    let input = Project::without_addon();
    input.copy_game(&options.game, "game", wanted);
    let rival = options.rival_render_command.as_ref().map(|command| {
        let output = Project::without_addon();
        let seconds = run_rival(command, &input.path("game"), &output);
        // The rival leaves a PNG for each frame that it has drawn.
        let written = harness::files_under(&output.path(""));
        seconds * 1e3 / written.iter().filter(|it| it.ends_with(".png")).count() as f64
    });
    table::heading(title, &["Rival", "Ours"]);
    let folder = input.path("game/compiled/reanim");
    for (framing, arguments) in framings {
        for format in ["sequence", "gif"] {
            let command = ["render", folder.to_str().unwrap(), "out", "--format", format];
            let output = Project::without_addon();
            let log = output.reanim(command.into_iter().chain(arguments.split_whitespace()));
            let frames = log.text.lines().find_map(|line| {
                line.strip_prefix("Rendered ")?.split(' ').next()?.parse::<f64>().ok()
            });
            let frames = frames.unwrap_or_else(|| panic!("nothing was rendered:\n{}", log.text));
            let what = format!("`{format}`, {framing}");
            table::versus(&what, "ms", rival, &[log.seconds * 1e3 / frames]);
        }
    }
}
