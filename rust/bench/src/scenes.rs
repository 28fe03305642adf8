//! What the scenes cost a game.

use harness::{Log, Project, files_under};

use crate::table::{self, median};
use crate::{Options, case, importing};

pub struct Subjects {
    rival: Option<Project>,
    /// Whether the rival's project has every file of the game.
    rival_has_all: bool,
    ours: Vec<Project>,
}

const COLUMNS: [&str; 2] = ["Rival", "Sprites"];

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

impl Subjects {
    pub fn prepare(options: &Options) -> Self {
        let rival = Project::without_addon();
        let rival_has_all = importing::convert_with_rival(options, &rival).is_some();
        if let Some(folder) = &options.rival_scenes {
            rival.copy(folder, "baseline");
        }
        let rival = (!scenes(&rival).is_empty()).then_some(rival);
        let ours = vec![options.our_project()];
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
    }

    fn horde(&self, character: &str, count: usize) {
        table::heading(&format!("{count} x {character}"), &COLUMNS);
        let rows = |windowed: bool, figures: &[(&str, &str)]| {
            let run = |project: &Project| -> Log {
                let godot = project.godot().args(["--fixed-fps", "60"]).give("count", count);
                let godot = godot.give("scene", scene(project, character));
                if windowed { godot.windowed() } else { godot }.case(&case("horde"))
            };
            let (rival, ours) = (self.rival.as_ref().map(run), self.ours.iter().map(run));
            let ours: Vec<_> = ours.collect();
            for (figure, unit) in figures {
                let ours: Vec<_> = ours.iter().map(|log| log.number(figure)).collect();
                table::versus(figure, unit, rival.as_ref().map(|log| log.number(figure)), &ours);
            }
        };
        rows(false, &[("Spawn", "µs"), ("Memory each", "KB"), ("Scene CPU a frame", "ms")]);
        rows(true, &[("Rendered frame", "ms"), ("Draw calls", "")]);
    }
}
