//! Behaviour graphs, against the same graphs wired in a stock AnimationTree.

use harness::{Project, checkout};

use crate::options::{Options, case};
use crate::scenes::CPU;
use crate::table;

const ZOMBIE: &str = "game/compiled/reanim/Zombie.reanim.compiled";
const ZOMBIE_GRAPH: &str = r#"
scene = "game/compiled/reanim/Zombie.reanim.compiled"
start = "walk"
states = { walk = { clip = "walk" }, eat = { clip = "eat" }, death = { clip = "death" } }
transitions = [
  { from = "walk", to = "eat", on = "eat", fade = 0.2 },
  { from = "eat", to = "walk", on = "walk", fade = 0.2 },
  { from = "*", to = "death", on = "die", fade = 0.2 },
]
"#;

pub fn locomotion() {
    let project = Project::with_addon();
    for file in ["locomotion/walker.behavior", "art/walker.glb"] {
        project.write(file, std::fs::read(checkout("demo_project").join(file)).unwrap());
    }
    project.import().expect_clean();
    let cost = |stock: bool, bones: u32, changing: bool| {
        let godot = project.godot().args(["--fixed-fps", "60"]).give("stock", stock);
        godot.give("bones", bones).give("changing", changing).case(&case("walkers")).number(CPU)
    };
    table::heading("Scene CPU a frame, 100 walkers", &["Stock blend spaces", "ReanimBehavior"]);
    for (variables, changing) in [("steady", false), ("changing", true)] {
        for bones in [8, 64] {
            let [stock, ours] = least_in_turns([true, false], |stock| cost(stock, bones, changing));
            table::versus(
                &format!("{bones} bones, {variables} variables"),
                "ms",
                Some(stock),
                &[ours],
            );
        }
    }
}

pub fn zombies(options: &Options) {
    let projects = [0, 1].map(|layout| {
        let project = Project::with_addon();
        project.add_settings(&format!("[importer_defaults]\nreanim={{\"layout\": {layout}}}"));
        project.copy_game(&options.game, "game", |name| name == "Zombie");
        project.write("zombie.behavior", ZOMBIE_GRAPH);
        project.import().expect_clean();
        project
    });
    let cost = |layout: usize, script: &str, scene: &str, look: &str, changing: bool| {
        let godot = projects[layout].godot().args(["--fixed-fps", "60"]).give("scene", scene);
        let godot = godot.give("count", 300).give("scale", 1).give("look", look);
        godot.give("changing", changing).case(&case(script)).number(CPU)
    };
    table::heading("Scene CPU a frame, 300 Zombies", &["Stock state machine", "Sprites", "Baked"]);
    for (what, look, changing) in [
        ("On a graph, with every layer shown", "", false),
        ("In the look `conehead`", "conehead", false),
        ("And changing state every 5 s", "conehead", true),
    ] {
        let subjects = [(0, ZOMBIE), (0, "zombie.behavior"), (1, "zombie.behavior")];
        let costs = least_in_turns(subjects, |(layout, scene)| {
            cost(layout, "zombie_graph", scene, look, changing)
        });
        table::versus(what, "ms", Some(costs[0]), &costs[1..]);
    }
    let played = least_in_turns([0, 1], |layout| cost(layout, "horde", ZOMBIE, "", false));
    table::versus("With `play` and no graph, with every layer shown", "ms", None, &played);
}

/// Each subject's least cost in three rounds, as a shared machine's speed comes and goes.
fn least_in_turns<T: Copy, const N: usize>(subjects: [T; N], cost: impl Fn(T) -> f64) -> [f64; N] {
    let round = |least: [f64; N], _| std::array::from_fn(|at| least[at].min(cost(subjects[at])));
    (0..3).fold([f64::INFINITY; N], round)
}
