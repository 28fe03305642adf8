//! What the scenes cost a game.

use harness::{Log, Project, files_under};

use crate::importing;
use crate::options::{Options, case};
use crate::table::{self, median};

pub struct Subjects {
    rival: Option<Project>,
    /// Whether the rival's project has every file of the game.
    rival_has_all: bool,
    /// With the Sprites layout, and with the Baked one.
    ours: Vec<Project>,
}

const BAKED: usize = 1;
pub const CPU: &str = "Scene CPU a frame";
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
        ours[BAKED].add_settings("[importer_defaults]\nreanim={\"layout\": 1}");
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
        [300, 3000].into_iter().for_each(|count| self.horde("Zombie", count));
    }

    pub fn play_others(&self) {
        self.horde("Zombie", 30);
        for character in ["SunFlower", "Zombie_gargantuar", "Zombie_boss"] {
            [300, 3000].into_iter().for_each(|count| self.horde(character, count));
        }
    }

    pub fn features(&self) {
        table::heading("Scene CPU a frame, 300 Zombies", &COLUMNS);
        let row = |what, rival_script, script| {
            let logs = self.run_each([rival_script, script], "Zombie", 300, Drawn::Not);
            logs.row(what, CPU, "ms");
        };
        row("Each with a script, ground motion, an event and a look", "horde", "busy_horde");
        row("Played on the AnimationPlayer", "horde", "on_the_player");
        row("Always fading", "fading", "fading");
        row("Stepped by hand", "stepping", "stepping");
        row("Each with an attachment", "attaching", "attaching");
        row("Hidden", "hidden", "hidden");
    }

    pub fn crowds(&self) {
        table::heading("Scene CPU a frame, a sorted crowd", &["1,000", "10,000", "100,000"]);
        let logs = [1000, 10_000, 100_000]
            .map(|count| run(&self.ours[BAKED], "walking_crowd", "Zombie", count, Drawn::Not));
        for figure in ["Walking", "100 change clip", "100 are replaced", "One search"] {
            table::row(figure, "ms", &logs.each_ref().map(|log| log.number(figure)));
        }
    }

    pub fn render(&self) {
        for (size, drawn) in [("full", Drawn::FullSize), ("quarter", Drawn::QuarterSize)] {
            let title = format!("300 Zombies at {size} size");
            table::heading(&title, &[&COLUMNS[..], &["Crowd"]].concat());
            let mut logs = self.run_each(["horde"; 2], "Zombie", 300, drawn);
            logs.ours.push(run(&self.ours[BAKED], "crowd", "Zombie", 300, drawn));
            logs.row("Rendered frame", "Rendered frame", "ms");
            logs.row("Draw calls", "Draw calls", "");
        }
    }

    fn horde(&self, character: &str, count: usize) {
        table::heading(&format!("{count} x {character}"), &COLUMNS);
        let logs = self.run_each(["horde"; 2], character, count, Drawn::Not);
        for (figure, unit) in [("Spawn", "µs"), ("Memory each", "KB"), (CPU, "ms")] {
            logs.row(figure, figure, unit);
        }
    }

    /// `scripts` are the rival's and ours.
    fn run_each(&self, scripts: [&str; 2], character: &str, count: usize, drawn: Drawn) -> Logs {
        let run = |project, script| run(project, script, character, count, drawn);
        Logs {
            rival: self.rival.as_ref().map(|project| run(project, scripts[0])),
            ours: self.ours.iter().map(|project| run(project, scripts[1])).collect(),
        }
    }
}

struct Logs {
    rival: Option<Log>,
    ours: Vec<Log>,
}

impl Logs {
    fn row(&self, what: &str, figure: &str, unit: &str) {
        let ours: Vec<_> = self.ours.iter().map(|log| log.number(figure)).collect();
        table::versus(what, unit, self.rival.as_ref().map(|log| log.number(figure)), &ours);
    }
}
