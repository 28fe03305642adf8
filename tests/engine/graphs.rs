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

/// The arm rides the body, which `idle` moves 40 pixels to the right.
const RIDER_GRAPH: &str = r#"
scene = "mine.tscn"
start = "idling"
variables = { flicker = false, pace = 10.0 }
clips.anim_walk = { triggers = [{ at = 0.5, event = "step" }] }
transitions = [
  { from = "*", to = "idling", on = "idle" },
  { from = "*", to = "walking", on = "walk", fade = 0.1 },
  { from = "*", to = "matching", on = "match" },
  { from = "*", to = "bouncing", on = "bounce" },
  { from = "*", to = "dying", on = "die" },
  { from = "*", to = "waving", on = "wave" },
  { from = "*", to = "left", on = "left" },
  { from = "left", to = "right", when = "flicker", fade = 1 },
  { from = "right", to = "left", when = "not flicker", fade = 1 },
]

[states]
idling = { clip = "idle", look = "" }
walking = { clip = "walk" }
matching = { clip = "walk", match_speed = "pace" }
bouncing = { clip = "idle", mode = "ping_pong", rate = -0.7, look = "+bare", triggers = [{ at = 0.3, event = "bump" }] }
dying = { clip = "die", look = "bare" }
waving = { clip = "mine/wave" }
left = { clip = "idle" }
right = { clip = "walk" }

[[layers]]
mask = ["arm", "cover"]
follow = "body"
start = "calm"
states = { calm = {}, riding = { clip = "walk" } }
transitions = [{ from = "calm", to = "riding", on = "ride" }, { from = "riding", to = "calm", on = "calm", fade = 0.1 }]
"#;

const WITH_OWN_CLIP: &str = r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="res://Actor.reanim.compiled" id="1"]
[sub_resource type="AudioStreamGenerator" id="sound"]
[sub_resource type="Animation" id="wave"]
loop_mode = 1
tracks/0/type = "value"
tracks/0/path = NodePath("Flag:position")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.5), "transitions": PackedFloat32Array(1, 1), "update": 0, "values": [Vector2(0, 0), Vector2(50, 0)]}
tracks/1/type = "method"
tracks/1/path = NodePath("Flag")
tracks/1/keys = {"times": PackedFloat32Array(0.25), "transitions": PackedFloat32Array(1), "values": [{"args": [1.0], "method": &"rotate"}]}
tracks/2/type = "audio"
tracks/2/path = NodePath("Speaker")
tracks/2/keys = {"times": PackedFloat32Array(0.5), "clips": [{"start_offset": 0.0, "end_offset": 0.0, "stream": SubResource("sound")}]}
[sub_resource type="AnimationLibrary" id="mine"]
_data = {&"wave": SubResource("wave")}
[node name="Actor" instance=ExtResource("1")]
[node name="AnimationPlayer" parent="."]
libraries/mine = SubResource("mine")
[node name="Flag" type="Node2D" parent="."]
[node name="Speaker" type="AudioStreamPlayer" parent="."]
"#;

#[test]
fn resting_following_looks_speed_and_own_clips() {
    let project = || {
        let project = actor();
        project.write("mine.tscn", WITH_OWN_CLIP);
        project.write("rider.behavior", RIDER_GRAPH);
        project
    };
    in_each_layout(project, |project, _| {
        let godot = project.godot().windowed().args(["--fixed-fps", "50"]);
        godot.case(&case("graph_features")).expect_clean();
    });
}

/// `turn` takes the root a quarter of the way round a circle of radius 1, facing along it.
fn turning_scene() -> String {
    let keys = |value: &dyn Fn(f32) -> String| {
        let key = |step| {
            format!(
                "{}, 1, {}",
                step as f32 / 32.0,
                value(step as f32 / 32.0 * std::f32::consts::FRAC_PI_2)
            )
        };
        (0..=32).map(key).collect::<Vec<_>>().join(", ")
    };
    let track = |number: u32, kind: &str, bone: &str, keys: &str| {
        format!(
            "tracks/{number}/type = \"{kind}_3d\"\ntracks/{number}/path = NodePath(\"Skeleton:{bone}\")\n\
             tracks/{number}/keys = PackedFloat32Array({keys})\n"
        )
    };
    let about_x = |angle: f32| format!("{}, 0, 0, {}", (angle / 2.0).sin(), (angle / 2.0).cos());
    let turn =
        track(0, "position", "root", &keys(&|it| format!("{}, 0, {}", it.cos() - 1.0, -it.sin())))
            + &track(
                1,
                "rotation",
                "root",
                &keys(&|it| format!("0, {}, 0, {}", (it / 2.0).sin(), (it / 2.0).cos())),
            )
            + &track(2, "rotation", "head", &format!("0, 1, {}", about_x(0.5)));
    let nod = track(0, "rotation", "head", &keys(&|it| about_x(0.1 + it)));
    format!(
        "[gd_scene format=3]\n[sub_resource type=\"Animation\" id=\"turn\"]\nloop_mode = 1\n{turn}\
         [sub_resource type=\"Animation\" id=\"nod\"]\n{nod}\
         [sub_resource type=\"AnimationLibrary\" id=\"all\"]\n\
         _data = {{&\"turn\": SubResource(\"turn\"), &\"nod\": SubResource(\"nod\")}}\n\
         [node name=\"Model\" type=\"Node3D\"]\nscale = Vector3(2, 2, 2)\n\
         [node name=\"Skeleton\" type=\"Skeleton3D\" parent=\".\"]\n\
         bones/0/name = \"root\"\nbones/1/name = \"head\"\nbones/1/parent = 0\n\
         [node name=\"AnimationPlayer\" type=\"AnimationPlayer\" parent=\".\"]\nlibraries/ = SubResource(\"all\")\n"
    )
}

#[test]
fn turning_clips_and_additive_layers_on_a_skeleton() {
    let project = Project::with_addon();
    project.write("model.tscn", turning_scene());
    let graph = r#"
        scene = "model.tscn"
        start = "turning"
        root_motion = "root"
        variables = { nod = 0.0, lean = 0.0 }
        states.turning = { clip = "turn" }
        layers = [
          { clip = "nod", additive = true, weight = "nod", mask = ["head"] },
          { clip = "nod", additive = "rest", weight = "lean" },
        ]"#;
    project.write("model.behavior", graph);
    project.import().expect_clean();
    project.godot().case(&case("graph_skeleton")).expect_clean();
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
