//! What particle systems cost.

use harness::{Project, files_under};

use crate::importing::{cost, megabytes, run_rival};
use crate::options::{Options, case};
use crate::table::{self, median};

const RUNS: usize = 5;

pub fn run(options: &Options) {
    let ours = || {
        let project = Project::with_addon();
        project.copy_game(&options.game, "game", |name| name == Project::EFFECTS);
        project
    };
    // Each gives a project, and the seconds that it took to fill it.
    let converted = options.rival_effects_command.as_ref().map(|command| {
        move || {
            let project = Project::without_addon();
            let seconds = run_rival(command, &options.game, &project);
            (project, seconds)
        }
    });
    table::heading("Importing every effect", &["Rival", "Ours"]);
    let converter = converted.map(|run| median((0..RUNS).map(|_| run().1)));
    table::versus("The rival's converter alone, and our import", "s", converter, &[cost(ours)[0]]);
    let rival = converted.map(|run| {
        median((0..RUNS).map(|_| run()).map(|(it, seconds)| seconds + first_import(&it)))
    });
    let own = median((0..RUNS).map(|_| first_import(&ours())));
    table::versus(
        "Until Godot has imported everything, with the editor's start",
        "s",
        rival,
        &[own],
    );

    let (rival, ours) = (converted.map(|run| run().0), ours());
    rival.iter().chain([&ours]).for_each(|project| assert!(project.import().succeeded));
    let size = megabytes(ours.imported_scenes().into_iter().map(|(_, path)| path));
    table::versus("Scenes and pictures", "MB", None, &[size]);

    for name in ["PeaSplat", "Doom", "PoolSparkly"] {
        table::heading(&format!("500 x {name}"), &["Rival", "Ours"]);
        for (is_drawn, figures) in [
            (false, &[("Spawn", "µs"), ("Scene CPU a frame", "ms")][..]),
            (
                true,
                &[("Spawn with a renderer", "µs"), ("Rendered frame", "ms"), ("Draw calls", "")],
            ),
        ] {
            let play = |project: &Project| {
                let is_it = |file: &String| {
                    [".tscn", ".xml.compiled"]
                        .iter()
                        .any(|end| file.ends_with(&format!("/{name}{end}")))
                };
                let scene = files_under(&project.path(""))
                    .into_iter()
                    .find(is_it)
                    .expect("it was converted");
                let godot = project.godot().args(["--fixed-fps", "60"]).give("scene", scene);
                if is_drawn { godot.windowed() } else { godot }.case(&case("effects"))
            };
            if !is_drawn || name == "PeaSplat" {
                let (rival, ours) = (rival.as_ref().map(play), play(&ours));
                for (figure, unit) in figures {
                    table::versus(
                        figure,
                        unit,
                        rival.as_ref().map(|log| log.number(figure)),
                        &[ours.number(figure)],
                    );
                }
            }
        }
    }
}

/// The seconds of the `--import` that first finds the project's content. The editor's start stays
/// in, because it varies by too much to be subtracted.
fn first_import(project: &Project) -> f64 {
    let files = files_under(&project.path("")).into_iter();
    let content: Vec<_> =
        files.filter(|file| file.contains('/') && !file.starts_with("addons")).collect();
    // The editor's own first start, and the addon's, are not the cost of these files.
    let held: Vec<_> = content.iter().map(|file| project.read(file)).collect();
    content.iter().for_each(|file| project.remove(file));
    assert!(project.import().succeeded);
    content.iter().zip(held).for_each(|(file, bytes)| project.write(file, bytes));
    project.import().seconds
}
