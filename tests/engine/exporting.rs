//! Exported games hold nothing native of ours.

use std::path::Path;

use harness::{Project, checkout, files_under};

use crate::case;
use crate::fixtures::animation;

pub const SELECTED_SCENES: &str =
    "export_filter=\"scenes\"\nexport_files=PackedStringArray(\"res://main.tscn\")";

/// A fresh clone: nothing is imported yet.
pub fn demo() -> Project {
    let project = Project::without_addon();
    project.copy(&checkout("demo_project"), "");
    project.copy(&checkout("addons/reanim"), "addons/reanim");
    project.write("Other.compiled", animation("particles: x=1"));
    project
}

#[track_caller]
fn assert_is_clean_pack(pack: &Path) {
    let bytes = std::fs::read(pack).unwrap();
    let has = |name: &str| bytes.windows(name.len()).any(|window| window == name.as_bytes());
    assert!(has("Robot.reanim.compiled") && has("addons/reanim/runtime/reanim.gd"));
    for name in ["gdext_rust_init", "reanim_godot", "Other.compiled", "stock.toml"] {
        assert!(!has(name), "{name} was exported");
    }
}

fn assert_demo_runs(settings: &str) {
    let project = demo();
    let game = project.export_game(settings);
    assert_eq!(files_under(game.parent().unwrap()), ["game.pck", "game.x86_64"]);
    assert_is_clean_pack(&game.with_extension("pck"));
    let log = project.godot().exported(&game).run();
    assert!(log.expect_clean().text.contains("The tour is over"), "{}", log.text);
    assert!(project.text(".godot/extension_list.cfg").contains("reanim.gdextension"));
}

#[test]
fn the_demo_runs_when_all_resources_are_exported() {
    assert_demo_runs("");
}

#[test]
fn the_demo_runs_when_selected_scenes_are_exported() {
    assert_demo_runs(SELECTED_SCENES);
}

#[test]
fn packs_for_other_platforms_are_clean_and_run() {
    let project = demo();
    project.add_settings("[rendering]\ntextures/vram_compression/import_etc2_astc=true");
    for platform in ["Web", "Android", "Windows Desktop"] {
        project.set_export_preset(platform, "", "");
        let pack = project.outside("game.pck");
        project.godot().args(["--export-pack", "Game"]).args([&pack]).run().expect_clean();
        assert_is_clean_pack(&pack);
        let elsewhere = Project::without_addon();
        let log = elsewhere.godot().args(["--main-pack"]).args([&pack]).run();
        assert!(log.expect_clean().text.contains("The tour is over"), "{platform}");
    }
}

/// Godot 4.7 does this to the class cache in an export of selected scenes. This imitates it.
#[test]
fn scenes_run_with_only_the_global_classes_that_they_depend_on() {
    let project = demo();
    project.import().expect_clean();
    let cache = ".godot/global_script_class_cache.cfg";
    let whole = project.text(cache);
    for scene in [
        "art/compiled/reanim/Robot.reanim.compiled",
        "art/effects/Splat.particles.xml",
        "graphs/popper.behavior",
    ] {
        project.write(cache, &whole);
        for script in ["filter_classes", "filtered_classes"] {
            project.godot().give("scene", scene).case(&case(script)).expect_clean();
        }
        assert!(!project.text(cache).contains("ReanimRig"));
    }
}
