//! The command, and the way from a pak to scenes.

use std::path::Path;
use std::process::Command;

use harness::{Log, Project, files_under};
use reanim::Flavour;

use crate::importing::{self, MB};
use crate::options::Options;
use crate::table::{self, median};

fn command(project: &Project, arguments: &[&str], input: &Path, output: &str) -> Log {
    project.reanim(arguments.iter().chain(&[input.to_str().unwrap(), output]))
}

pub fn convert(options: &Options) {
    let project = Project::without_addon();
    let seconds = |flavour, input: &Path| {
        let run = || command(&project, &["convert", "--flavour", flavour], input, flavour);
        median((0..5).map(|_| run().expect_clean().seconds))
    };
    table::heading("`reanim convert`", &["Ours"]);
    table::row(
        "Every file to text",
        "s",
        &[seconds("text", &options.game.join("compiled/reanim"))],
    );
    table::row("Every file from text", "s", &[seconds("pc", &project.path("text"))]);
}

pub fn pak_to_scenes(options: &Options) {
    let read = |name: String| (std::fs::read(options.game.join(&name)).unwrap(), name);
    let files: Vec<_> =
        files_under(&options.game).into_iter().map(read).map(|(body, name)| (name, body)).collect();
    let ours = |_| {
        let project = Project::with_addon();
        project.write("../main.pak", popcap::pak::write(&files));
        let unpack =
            command(&project, &["unpack", "--for-godot"], &project.outside("main.pak"), "main");
        unpack.expect_clean().seconds + project.import().seconds
    };
    let rival = |_| {
        let project = Project::without_addon();
        Some(importing::convert_with_rival(options, &project)? + project.import().seconds)
    };
    table::heading("With the editor's start", &["Rival, from a folder", "Ours, from a pak"]);
    let rival = (0..3).map(rival).collect::<Option<Vec<_>>>().map(median);
    table::versus("To imported files", "s", rival, &[median((0..3).map(ours))]);

    let project = Project::without_addon();
    let copy = |attempt| {
        let mut copy = Command::new("cp");
        copy.arg("-r").arg(&options.game).arg(project.path(&format!("copy{attempt}")));
        Log::of(copy, &project.outside("log")).seconds
    };
    let copying = median((0..5).map(copy));
    table::heading("Paks", &["cp -r", "Ours"]);
    for (verb, input, output) in
        [("pack", &options.game, "pak"), ("unpack", &project.path("pak0"), "out")]
    {
        let run = |attempt| command(&project, &[verb], input, &format!("{output}{attempt}"));
        let logs: Vec<_> = (0..5).map(run).collect();
        let seconds = median(logs.iter().map(|log| log.expect_clean().seconds));
        table::versus(&format!("`{verb}`"), "s", Some(copying), &[seconds]);
        table::versus("Its memory", "MB", None, &[logs[0].peak_memory as f64 / MB]);
    }
}

/// The largest file, and the same with its timeline ten times over.
pub fn growth(options: &Options) {
    let folder = options.game.join("compiled/reanim");
    let read = |name: String| {
        reanim::read(&std::fs::read(folder.join(name)).unwrap(), &Default::default()).ok()
    };
    let all = files_under(&folder).into_iter().filter_map(read).map(|document| document.reanim);
    let largest = all.max_by_key(|file| file.layers.len() * file.layers[0].frames.len()).unwrap();
    let costs = [1, 10].map(|times| {
        let mut file = largest.clone();
        file.layers
            .iter_mut()
            .for_each(|layer| layer.frames = vec![layer.frames.clone(); times].concat());
        let bytes = reanim::write(&file, Flavour::Pc, &Default::default()).unwrap();
        let project = || {
            let project = Project::with_addon();
            project.copy_game(&options.game, "game", |_| false);
            project.write("game/compiled/reanim/Large.reanim.compiled", &bytes);
            project
        };
        let (scratch, [seconds, memory]) = (project(), importing::cost(project));
        let input = scratch.path("game/compiled/reanim/Large.reanim.compiled");
        let log = command(&scratch, &["convert"], &input, "Large.reanim");
        [log.seconds, log.peak_memory as f64 / MB, seconds, memory]
    });
    table::heading("The largest file", &["As it is", "Ten times as long"]);
    let rows = [
        ("Converting to text", "s"),
        ("Its memory", "MB"),
        ("Importing", "s"),
        ("Its memory", "MB"),
    ];
    for (index, (what, unit)) in rows.into_iter().enumerate() {
        table::row(what, unit, &costs.map(|cost| cost[index]));
    }
}
