//! What the scenes cost a game.

use harness::{Log, Project, files_under};

use crate::importing;
use crate::options::{Options, case};
use crate::table::{self, median};

pub struct Subjects {
    rival: Option<Project>,
    /// Whether the rival's project has every file of the game.
    rival_has_all: bool,
    ours: Vec<Project>,
}

const COLUMNS: [&str; 3] = ["Rival", "Sprites", "Baked"];

fn scenes(project: &Project) -> Vec<String> {
    let files = files_under(&project.path("")).into_iter().filter(|file| !file.starts_with('.'));
    files.filter(|file| file.ends_with(".tscn") || file.ends_with(".reanim.compiled")).collect()
}

fn scene(project: &Project, character: &str) -> String {
    let named = |path: &String| {
        let file = path.rsplit('/').next().unwrap_or(path);
        file.split('.').next().is_some_and(|name| name.eq_ignore_ascii_case(character))
    };
    scenes(project).into_iter().find(named).unwrap_or_else(|| panic!("no scene of {character}"))
}

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Not,
    FullSize,
    /// A software rasteriser spends most of a full-size frame filling pixels, which a GPU does not.
    QuarterSize,
}

fn run(project: &Project, script: &str, character: &str, count: usize, drawn: Drawn) -> Log {
    let godot = project.godot().args(["--fixed-fps", "60"]).give("count", count);
    let godot = godot.give("scene", scene(project, character));
    let godot = godot.give("scale", if drawn == Drawn::QuarterSize { 0.25 } else { 1.0 });
    if drawn == Drawn::Not { godot } else { godot.windowed() }.case(&case(script))
}

impl Subjects {
    pub fn prepare(options: &Options) -> Self {
        let rival = Project::without_addon();
        let rival_has_all = importing::convert_with_rival(options, &rival).is_some();
        if let (Some(folder), false) = (&options.rival_scenes, rival_has_all) {
            rival.copy(folder, "baseline");
        }
        let rival = (!scenes(&rival).is_empty()).then_some(rival);
        let ours = vec![options.our_project(), options.our_project()];
        ours[1].add_settings("[importer_defaults]\nreanim={\"layout\": 1}");
        rival.iter().chain(&ours).for_each(|project| assert!(project.import().succeeded));
        Self { rival, rival_has_all, ours }
    }

    pub fn load(&self) {
        let load = |project: &Project, scenes: Vec<String>| {
            project.write(".scenes", scenes.join("\n"));
            median((0..5).map(|_| project.godot().case(&case("load")).number("milliseconds")))
        };
        table::heading("Load", &COLUMNS);
        let one = |project| load(project, vec![scene(project, "Zombie")]);
        let ours: Vec<_> = self.ours.iter().map(one).collect();
        table::versus("Zombie", "ms", self.rival.as_ref().map(one), &ours);
        let all = |project| load(project, scenes(project));
        let rival = self.rival.as_ref().filter(|_| self.rival_has_all).map(all);
        table::versus("Every file", "ms", rival, &self.ours.iter().map(all).collect::<Vec<_>>());
    }

    pub fn play(&self) {
        self.horde("Zombie", 300);
        self.busy_and_crowded();
    }

    pub fn play_others(&self) {
        [30, 3000].into_iter().for_each(|count| self.horde("Zombie", count));
        for character in ["SunFlower", "Zombie_gargantuar", "Zombie_boss"] {
            self.horde(character, 300);
        }
    }

    /// The rival has neither the features nor crowds, so its Zombies only play.
    fn busy_and_crowded(&self) {
        table::heading("Zombies, against the rival's that only play", &["Rival", "Baked"]);
        let row = |what, drawn, script, rival_count, count| {
            let figure = if drawn == Drawn::Not { "Scene CPU a frame" } else { "Rendered frame" };
            let rival =
                self.rival.as_ref().map(|rival| run(rival, "horde", "Zombie", rival_count, drawn));
            let ours = run(&self.ours[1], script, "Zombie", count, drawn).number(figure);
            table::versus(what, "ms", rival.map(|log| log.number(figure)), &[ours]);
        };
        let cpu = Drawn::Not;
        row("Scene CPU, 300 with ground motion, events and looks", cpu, "busy_horde", 300, 300);
        row("Rendered frame, a crowd of 300", Drawn::FullSize, "crowd", 300, 300);
        row("The same at quarter size", Drawn::QuarterSize, "crowd", 300, 300);
        row("Scene CPU, a crowd of 10,000 against 10", cpu, "crowd", 10, 10_000);
    }

    fn horde(&self, character: &str, count: usize) {
        table::heading(&format!("{count} x {character}"), &COLUMNS);
        let rows = |drawn, figures: &[(&str, &str)]| {
            let run = |project| run(project, "horde", character, count, drawn);
            let (rival, ours) = (self.rival.as_ref().map(run), self.ours.iter().map(run));
            let ours: Vec<_> = ours.collect();
            for (figure, unit) in figures {
                let ours: Vec<_> = ours.iter().map(|log| log.number(figure)).collect();
                let size = if drawn == Drawn::QuarterSize { ", quarter size" } else { "" };
                table::versus(
                    &format!("{figure}{size}"),
                    unit,
                    rival.as_ref().map(|log| log.number(figure)),
                    &ours,
                );
            }
        };
        rows(Drawn::Not, &[("Spawn", "µs"), ("Memory each", "KB"), ("Scene CPU a frame", "ms")]);
        rows(Drawn::FullSize, &[("Rendered frame", "ms"), ("Draw calls", "")]);
        rows(Drawn::QuarterSize, &[("Rendered frame", "ms")]);
    }
}
