//! What importing costs, in the editor.

use std::path::Path;
use std::process::Command;

use harness::{Log, Project, files_under};

use crate::options::{Options, case};
use crate::table::{self, median};

const RUNS: usize = 3;
pub const MB: f64 = 1e6;

pub fn convert_with_rival(options: &Options, project: &Project) -> Option<f64> {
    Some(run_rival(options.rival_command.as_ref()?, &options.game, project))
}

/// Runs the rival's command in the project's folder, and gives the seconds that it took.
pub fn run_rival(shell_command: &str, game: &Path, project: &Project) -> f64 {
    let mut command = Command::new("sh");
    command.args(["-c", shell_command]);
    command.env("GAME", game).current_dir(project.path(""));
    let log = Log::of(command, &project.outside("log"));
    assert!(log.succeeded, "the rival failed:\n{}", log.text);
    log.seconds
}

/// The seconds that the addon logged for `what`, each time that it did it.
fn logged_seconds(log: &Log, what: &str) -> Vec<f64> {
    let prefix = format!("reanim: {what} in ");
    let timings = log.text.lines().filter_map(|line| line.strip_prefix(&prefix));
    timings.map(|rest| rest.trim_end_matches(" usec").parse::<f64>().unwrap() / 1e6).collect()
}

/// The seconds that a first `--import` spends importing, and the megabytes that the files add.
pub fn cost(project: impl Fn() -> Project) -> [f64; 2] {
    let idle = Project::with_addon().import().peak_memory as f64;
    let measure = |_| {
        let log = project().godot().args(["--import", "--verbose"]).run();
        assert!(log.succeeded, "{}", log.text);
        [
            logged_seconds(&log, "imported a batch").iter().sum(),
            (log.peak_memory as f64 - idle) / MB,
        ]
    };
    let runs: Vec<_> = (0..RUNS).map(measure).collect();
    [0, 1].map(|figure| median(runs.iter().map(|run| run[figure])))
}

pub fn megabytes(files: impl Iterator<Item = std::path::PathBuf>) -> f64 {
    files.map(|file| file.metadata().unwrap().len() as f64).sum::<f64>() / MB
}

pub fn first_import(options: &Options) {
    table::heading("Import", &["Rival", "Ours"]);
    let rival = Project::without_addon();
    let conversions: Option<Vec<_>> =
        (0..RUNS).map(|_| convert_with_rival(options, &rival)).collect();
    let [seconds, memory] = cost(|| options.our_project());
    table::versus("Time", "s", conversions.clone().map(median), &[seconds]);
    table::versus("Memory above the idle editor", "MB", None, &[memory]);

    let project = options.our_project();
    assert!(project.import().succeeded);
    let ours = megabytes(project.imported_scenes().into_iter().map(|(_, path)| path));
    let theirs = files_under(&rival.path("")).into_iter().map(|file| rival.path(&file));
    table::versus("Scenes and pictures", "MB", conversions.map(|_| megabytes(theirs)), &[ours]);
}

pub fn reimport(options: &Options) {
    let project = options.our_project();
    assert!(project.import().succeeded);
    let log = project.godot().args(["--import", "--verbose"]).run();
    table::heading("Reimport", &["Ours"]);
    table::row(
        "A scan that finds no change",
        "ms",
        &[median(logged_seconds(&log, "checked inputs")) * 1e3],
    );
    let log = project.godot().editor().case(&case("edit_picture"));
    table::row("An edited picture back on screen", "s", &[log.number("seconds")]);
}

pub fn growth(options: &Options) {
    let copies = |count: usize| {
        cost(|| {
            let project = options.our_project();
            for copy in 1..count {
                let folder = format!("game/compiled/reanim/{copy}");
                project.copy(&options.game.join("compiled/reanim"), &folder);
            }
            project
        })
    };
    let (once, tenfold) = (copies(1), copies(10));
    table::heading("Growth", &["The game", "Ten copies"]);
    table::row("Import time", "s", &[once[0], tenfold[0]]);
    table::row("Memory above the idle editor", "MB", &[once[1], tenfold[1]]);
}
