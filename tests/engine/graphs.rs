//! Behaviour graphs.

use harness::{Project, checkout};

use crate::docs::write_examples;
use crate::fixtures::animation;
use crate::scripting::actor;
use crate::{case, in_each_layout, stock_game};

const ACTOR_GRAPH: &str = r#"
scene = "Actor.reanim.compiled"
start = "mixing"
variables = { mix = 0.0, hand = 0.0, scrub = 0.0, armed = false }

[states]
mixing.blend = "mix"
mixing.children = [
  { at = 0, clip = "idle", triggers = [{ at = 0.5, event = "idle step" }] },
  { at = 1, clip = "walk", rate = 0.5, triggers = [{ at = 0.5, event = "walk step" }] },
]
dying = { clip = "die" }
walking = { clip = "walk" }
[states.nested]
start = "bouncing"
states.bouncing = { clip = "idle", mode = "ping_pong" }
states.reversing = { clip = "idle", rate = -1 }
states.scrubbed = { clip = "idle", phase = "scrub" }
transitions = [{ from = "bouncing", to = "reversing", on = "next" }, { from = "reversing", to = "scrubbed", on = "next" }]

[[transitions]]
from = "*"
to = "dying"
on = "hit"
fade = 0.2
[[transitions]]
from = "walking"
to = "mixing"
on = "hit"
[[transitions]]
from = "*"
to = "nested"
on = "hit"
when = "armed and mix < 0.5 or scrub > 1"
priority = 1
[[transitions]]
from = "dying"
to = "walking"
at_end = true
[[transitions]]
from = ["mixing", "dying"]
to = "walking"
on = "walk"
fade = 0.4
keep_phase = true

[[layers]]
clip = "die"
phase = "scrub"
mask = ["bod?"]
weight = "hand"
"#;

fn actor_with_graph() -> Project {
    let project = actor();
    project.write("actor.behavior", ACTOR_GRAPH);
    project
}

#[test]
fn states_blends_and_layers_on_cut_outs() {
    in_each_layout(actor_with_graph, |project, _| {
        project.godot().windowed().case(&case("graph_rules")).expect(&[
            "no event \"hitt\"; did you mean \"hit\"",
            "no variable \"mxi\"; did you mean \"mix\"",
        ]);
    });
}

#[test]
fn skyrim_s_locomotion_on_a_gltf_skeleton() {
    let project = Project::with_addon();
    for file in ["locomotion/walker.behavior", "art/walker.glb"] {
        project.write(file, std::fs::read(checkout("demo_project").join(file)).unwrap());
    }
    assert!(project.text("locomotion/walker.behavior").lines().count() < 120);
    project.import().expect_clean();
    println!("{}", project.godot().case(&case("locomotion")).expect_clean().text);
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_graphs_of_the_docs_on_the_stock_files() {
    let project = || {
        let project = stock_game(&["Zombie", "PeaShooterSingle"]);
        write_examples(&project, "docs/behavior.md");
        project
    };
    in_each_layout(project, |project, _| {
        println!("{}", project.godot().case(&case("stock_graphs")).expect_clean().text);
    });
}

#[test]
fn a_graph_follows_its_scene_and_outlives_mistakes() {
    let project = actor_with_graph();
    let has_x = |x: u32, warned: bool| {
        let godot = project.godot().give("x", x).give("warned", warned);
        godot.case(&case("graph_kept")).expect_clean();
    };
    project.import().expect_clean();
    project.write("actor.behavior", ACTOR_GRAPH.replace("\"die\" }", "\"dye\" }"));
    project
        .import()
        .expect(&["actor.behavior:12:18: there is no clip \"dye\"; did you mean \"die\""]);
    has_x(120, true);

    // Only a reimport can tell the graph that idle is now twice as long.
    let longer = "anim_idle: |||||||||\n anim_walk: |\n anim_die: |\n anim_hat: |\n cover: |\n\
                  body: i=RED x=0 | x=0 | x=8 | x=8 |||||| x=90";
    project.write("actor.behavior", ACTOR_GRAPH);
    project.import().expect_clean();
    project.write("Actor.reanim.compiled", animation(longer));
    project.import().expect_clean();
    has_x(8, false);

    for (scene, problem) in [
        ("../../x.tscn", "not in the project"),
        ("actor.behavior", "hold itself"),
        ("no.tscn", "no file"),
    ] {
        project.write("actor.behavior", ACTOR_GRAPH.replace("Actor.reanim.compiled", scene));
        project.import().expect(&[&format!("actor.behavior:2:9...{problem}")]);
    }
    has_x(8, true);
}

#[test]
fn the_inspector_drives_a_live_preview() {
    let project = actor_with_graph();
    project.import().expect_clean();
    let log = project.edit_verbosely(&case("graph_preview"), "");
    log.expect_after_saving(&[]);
}
