//! What a whole level needs: speed, clipping, colour by layer, measuring, attachments, the cast.

use harness::Project;

use crate::fixtures::animation;
use crate::{case, in_each_layout, scripting, stock_game};

const DRESSED: &str = r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="res://Actor.reanim.compiled" id="1"]
[ext_resource type="Script" path="res://addons/reanim/runtime/attachment.gd" id="2"]
[node name="Actor" instance=ExtResource("1")]
manual = true
[node name="Hat" type="Node2D" parent="."]
position = Vector2(4, 0)
script = ExtResource("2")
layer = &"body"
[node name="Patch" type="Polygon2D" parent="Hat"]
position = Vector2(100, 102)
polygon = PackedVector2Array(0, 0, 10, 0, 10, 14, 0, 14)
"#;

fn level() -> Project {
    let project = scripting::actor();
    project.write("dressed.tscn", DRESSED);
    project.write("Footed.reanim.compiled", project.read("Actor.reanim.compiled"));
    let looks = r#"{"basic": "-anim_hat, -cover", "armless": "@basic, arm=BLANK",
        "hat": "@basic, +anim_hat", "cracked": "@hat, anim_hat=actor_hat2"}"#;
    project.set_options(
        "Footed.reanim.compiled",
        &format!("origin=Vector2(110, 120)\nlook=\"basic\"\nlooks={looks}"),
    );
    project.write(
        "Flag.reanim.compiled",
        animation("anim_die: |\n anim_idle: |\n cloth: i=GREEN x=200 y=300 |"),
    );
    project.set_options("Flag.reanim.compiled", "origin=Vector2(7, 9)");
    project
}

#[test]
fn each_need_of_a_level_on_screen() {
    in_each_layout(level, |project, layout| {
        let godot = project.godot().windowed().args(["--fixed-fps", "50"]).give("layout", layout);
        let log = godot.case(&case("level"));
        assert!(!log.expect(&["has no picture \"UMBRELLA\""]).text.contains("did you mean"));
    });
}

#[test]
fn an_attachment_previews_in_the_editor() {
    in_each_layout(level, |project, layout| {
        project.edit_verbosely(&case("attachment_preview"), layout).expect_after_saving(&[]);
    });
}

/// As the user's own, the addon's presets warn of each name that finds nothing.
#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn every_stock_look_and_event_is_real() {
    let presets =
        std::fs::read_to_string(harness::checkout("addons/reanim/presets/stock.toml")).unwrap();
    let is_listed = |name: &str| {
        presets.contains(&format!("[files.{name}]")) || presets.contains(&format!("\n{name}."))
    };
    let project = stock_game(&["PotatoMine"]);
    project.copy_game(&harness::real_data("pvz-2009"), "game", is_listed);
    project.write("reanim_presets.toml", &presets);
    project.add_settings("[importer_defaults]\nreanim={\"preset_events\": true}");
    project.import().expect_clean();
    project.godot().windowed().case(&case("stock_cast")).expect_clean();
}
