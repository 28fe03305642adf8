//! The Import dock.

use harness::Project;

use crate::fixtures::{RED, animation, png};
use crate::{case, stock_game};

const WALKER: &str = "
    anim_idle: | | f=-1 | | |
    anim_walk: f=-1 | | f=0 | | |
    wave: f=-1 | f=0 | | | f=-1 |
    body: i=BODY x=10 y=20 | x=11 | x=12 | x=13 | x=14 | x=15
    Hat_1: i=BODY
    hat_2: i=BODY";

fn walker() -> Project {
    let project = Project::with_addon();
    project.write("Walker.reanim.compiled", animation(WALKER));
    project.write("body.png", png(10, 10, RED));
    project
}

/// As released. Later versions must go on reading exactly this.
const EVERY_OPTION: &str = r#"
origin=Vector2(4, 8)
use_presets=true
extra_clips={"wave": "", "start": "0-1", "stroll": "walk"}
layers/leave_out=PackedStringArray("HAT*")
pictures/folders=PackedStringArray("res://mod")
pictures/extra=PackedStringArray("spare")
pictures/filter=2
pictures/mipmaps=true
clips/idle/leave_out=true
clips/walk/loop=2
clips/walk/fps=20.0
clips/walk/events="step 0.25, step 0.75"
clips/wave/loop=1"#;

#[test]
fn every_option_takes_effect() {
    let project = walker();
    project.write("mod/body.png", png(30, 10, RED));
    project.write("mod/spare.png", png(7, 10, RED));
    project.set_options("Walker.reanim.compiled", EVERY_OPTION);
    project.import().expect_clean();
    project.godot().case(&case("options")).expect_clean();
}

#[test]
fn a_setting_for_a_missing_name_warns_and_is_kept() {
    let project = walker();
    let options = "clips/wlak/fps=30.0\nlayers/leave_out=PackedStringArray(\"bdy\")";
    project.set_options("Walker.reanim.compiled", options);
    project.import().expect(&["wlak...did you mean \"walk\"", "bdy...did you mean \"body\""]);
    let stored = project.text("Walker.reanim.compiled.import");
    assert!(options.lines().all(|line| stored.contains(line)), "{stored}");
}

#[test]
fn project_defaults_apply_to_new_files_and_the_dock_has_tooltips() {
    let project = walker();
    project.add_settings("[importer_defaults]\nreanim={\"origin\": Vector2(4, 8)}");
    project.godot().editor().case(&case("dock")).expect_clean();
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn presets_add_the_clips_that_the_game_plays() {
    let project = stock_game(&["TreeOfWisdomClouds", "Zombie_balloon", "Wallnut"]);
    project.import().expect_clean();
    let has = |file: &str, clip: &str| {
        let stored = project.text(&format!("game/compiled/reanim/{file}.reanim.compiled.import"));
        stored.contains(&format!("clips/{clip}/loop="))
    };
    assert!(has("TreeOfWisdomClouds", "Cloud1") && has("Zombie_balloon", "propeller"));
    assert!(has("Wallnut", "_ground") && !has("Zombie_balloon", "_ground"));
}
