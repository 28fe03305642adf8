//! Getting files into a project.

use harness::Project;

use crate::case;
use crate::fixtures::{RED, animation, png};
use crate::playback::oddities;

#[test]
fn the_first_import_of_a_fresh_project_gives_scenes() {
    let project = oddities();
    project.write("game/Other.compiled", animation("particles: x=1"));
    project.import().expect_clean();
    assert!(!project.path("game/Other.compiled.import").exists());
    project.godot().case(&case("scene_layout")).expect_clean();
}

#[test]
fn bad_input_is_named_and_stops_nothing_else() {
    let project = Project::with_addon();
    let good = animation("a: i=IMAGE_REANIM_GONE | i=IMAGE_REANIM_TORN\n b: i=IMAGE_REANIM_GONE");
    project.write("Good.reanim.compiled", &good);
    project.write("art/.gdignore", "");
    project.write("art/torn.png", &png(9, 9, RED)[..40]);
    project.write("Cut.reanim.compiled", &good[..good.len() / 2]);
    project.write("Nan.reanim.compiled", animation("arm: x=1 | y=NaN"));
    project.import().expect(&[
        "WARNING...Good.reanim.compiled...IMAGE_REANIM_GONE...gone.tga...the file's own folder",
        "WARNING...Good.reanim.compiled...IMAGE_REANIM_TORN...res://art/torn.png",
        "ERROR...Cut.reanim.compiled...offset...cut short",
        "ERROR...Nan.reanim.compiled...layer \"arm\", frame 1: y is NaN",
    ]);
    assert_eq!(project.imported_scenes().len(), 3);
}

#[test]
fn many_warnings_become_a_summary() {
    let project = Project::with_addon();
    for index in 0..40 {
        project.write(&format!("{index}.reanim.compiled"), animation("a: i=GONE | i=LOST"));
    }
    project.import().expect(&["80 missing pictures in 40 file(s)"]);
    assert_eq!(project.text(".godot/reanim-warnings.txt").lines().count(), 80);
}
