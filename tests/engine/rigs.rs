//! Editing an animation as a rig.

use std::path::Path;

use harness::{Project, checkout, files_under};
use reanim::Reanim;

use crate::fixtures::animation;
use crate::{case, cues, docs, playback, scripting, stock_game};

fn read(path: &Path) -> Reanim {
    let document = reanim::read(&std::fs::read(path).unwrap(), &Default::default());
    Reanim::check(&document.unwrap().reanim).unwrap()
}

fn clips(reanim: &Reanim) -> Vec<String> {
    let clips = reanim.clips().into_iter();
    clips.map(|it| format!("{} {}-{}", it.name, it.span.first, it.span.last)).collect()
}

/// Gives how many there were.
fn assert_all_come_back(project: &Project) -> usize {
    project.import().expect_clean();
    project.godot().case(&case("rig_round_trip")).expect_clean();
    let outputs = files_under(&project.path("out"));
    let names: Vec<_> = outputs.iter().filter_map(|name| name.strip_suffix(".reanim")).collect();
    for name in &names {
        let source = read(&project.path(&format!("game/compiled/reanim/{name}"))).padded();
        let compiled = read(&project.path(&format!("out/{name}.reanim")));
        assert_eq!(
            (compiled.fps, compiled.layers.len()),
            (source.fps, source.layers.len()),
            "{name}"
        );
        for (compiled, source) in compiled.layers.iter().zip(&source.layers) {
            assert_eq!(
                (&compiled.name, compiled.frames.len()),
                (&source.name, source.frames.len()),
                "{name}"
            );
            for (index, frames) in compiled.frames.iter().zip(&source.frames).enumerate() {
                assert_eq!(frames.0, frames.1, "{name}, {}, frame {index}", source.name);
            }
        }
    }
    names.len()
}

#[test]
fn untouched_rigs_compile_to_their_sources() {
    let (project, theatre) = (playback::oddities(), cues::theatre());
    for file in files_under(&theatre.path(""))
        .iter()
        .filter(|it| !it.starts_with(['.']) && !it.starts_with("addons"))
    {
        project.write(
            &format!("game/compiled/reanim/{}", file.replace(".godot", ".txt")),
            theatre.read(file),
        );
    }
    assert!(assert_all_come_back(&project) > 2);
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_files_come_back_from_their_rigs() {
    assert_eq!(assert_all_come_back(&stock_game(&[])), 143);
}

#[test]
fn edits_change_only_what_they_should() {
    let project = scripting::actor();
    project.import().expect_clean();
    project.godot().case(&case("rig_edits")).expect(&[
        "arm is tinted, and a file holds only alpha, in clip \"walk\" at 0.20 s",
        "body is drawn over a part that is over it at rest, and a file has one order, in clip \"die\"",
        "cover has a shader or a blend mode",
        "layer \"cover\", frame 0: x is NaN",
        "has been changed by something else",
        "tscn is there already",
        "compiled is there already",
        "its `output` must be a res:// path",
    ]);
    docs::write_examples(&project, "docs/editing.md");
    project.godot().args(["--script", "edit_headless.gd"]).run().expect_clean();
    assert!(project.text("Headless.rig.tscn").contains("body:position"));
    let source = read(&project.path("Actor.reanim.compiled")).padded();
    let output = |test: &str| read(&project.path(&format!("out/test_{test}.reanim")));
    let x_of = |reanim: &Reanim| {
        reanim.layer("body").unwrap().frames.iter().map(|it| it.x as i32).collect::<Vec<_>>()
    };

    let mut expected = source.clone();
    let edited = &mut expected.layers[4].frames[7];
    (edited.x, edited.y) = (7.0, 8.0);
    assert_eq!(output("key"), expected);

    assert_eq!(clips(&output("longer")), ["idle 0-6", "walk 7-11", "die 12-14"]);
    assert_eq!(x_of(&output("longer"))[3..9], [130, 140, 140, 140, 200, 200]);
    assert_eq!(clips(&output("shorter")), ["walk 5-7", "die 10-12"]);
    assert_eq!(x_of(&output("shorter"))[10..], x_of(&source)[10..]);

    let renamed = output("names");
    assert_eq!(clips(&renamed), ["walk 5-9", "idle 0-4", "fall 10-12", "wave 13-17"]);
    let parts = renamed.layers.iter().filter(|it| it.has_picture()).map(|it| &*it.name);
    assert_eq!(parts.collect::<Vec<_>>(), ["cover", "body", "hand", "cover2", "anim_hat"]);
    assert_eq!(x_of(&renamed), [x_of(&source), vec![100, 110, 120, 130, 140]].concat());
}

#[test]
fn editing_in_the_editor() {
    let project = scripting::actor();
    project.write("game/reanim/.gdignore", "");
    project.write("game/compiled/reanim/Other.reanim.compiled", animation("a: x=1"));
    project.write(
        ".other",
        project.read("Actor.reanim.compiled").iter().chain(b" ").copied().collect::<Vec<_>>(),
    );
    let lawn = "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://Actor.reanim.compiled\" id=\"1\"]\n\
        [node name=\"Lawn\" type=\"Node2D\"]\n[node name=\"Actor\" parent=\".\" instance=ExtResource(\"1\")]\n";
    project.write("lawn.tscn", lawn);
    project.import().expect_clean();
    project.edit_verbosely(&case("rig_in_editor"), "").expect_after_saving(&[]);

    project.write("my_root.gd", "@tool\nextends ReanimRig\n");
    let scene = |kind: &str, path: &str, root: &str| {
        format!(
            "[gd_scene format=3]\n[ext_resource type=\"{kind}\" path=\"res://{path}\" id=\"1\"]\n[node name=\"Rig\" {root}\n"
        )
    };
    project.write(
        "scripted.rig.tscn",
        scene("Script", "my_root.gd", "type=\"Node2D\"]\nscript = ExtResource(\"1\")"),
    );
    project.write(
        "inherited.rig.tscn",
        scene("PackedScene", "scripted.rig.tscn", "instance=ExtResource(\"1\")]"),
    );
    project.set_export_preset("Linux", "", "");
    let pack = project.outside("game.pck");
    project.godot().args(["--export-pack", "Game"]).args([&pack]).run().expect_clean();
    let bytes = std::fs::read(pack).unwrap();
    let has = |name: &str| bytes.windows(name.len()).any(|window| window == name.as_bytes());
    assert!(
        has("Lamp.reanim.compiled") && !has("rig.scn") && !has("rig.tscn.remap") && !has("rig.gdc")
    );
}

/// `tests/format-1-rig` has a rig as it was first stored, with an edit, and what that compiles to.
#[test]
fn a_stored_rig_compiles_as_it_did() {
    let project = Project::with_addon();
    project.copy(&checkout("tests/format-1-rig"), "");
    project.import().expect_clean();
    project.godot().case(&case("rig_stored")).expect_clean();
    assert_eq!(read(&project.path("Dot.reanim")), read(&project.path("expected.txt")));
}
