//! What users stored with an earlier release opens whole.

use harness::{Project, checkout, files_under};

use crate::case;

fn format_1() -> Project {
    let project = Project::with_addon();
    project.copy(&checkout("tests/format-1/project"), "");
    // The changelog's upgrade step.
    let script = project.text("walking_zombie.gd").replace(": Behavior", ": ReanimBehavior");
    project.write("walking_zombie.gd", script);
    project
}

fn assert_is_whole(project: &Project) {
    let log = project.edit_verbosely(&case("stored_in_editor"), "");
    log.expect_after_saving(&[]);

    let frozen = checkout("tests/format-1/project");
    let kept = |file: &&String| file.ends_with(".import") || file.ends_with(".behavior");
    let scenes = ["inherited.tscn", "yard.tscn"].map(String::from);
    for file in files_under(&frozen).iter().filter(kept).chain(&scenes) {
        let (before, now) = (std::fs::read_to_string(frozen.join(file)), project.text(file));
        for line in before.unwrap().lines() {
            assert!(now.lines().any(|kept| kept == line), "{file} lost {line:?}:\n{now}");
        }
    }
    project.godot().windowed().args(["--fixed-fps", "50"]).case(&case("stored")).expect_clean();
}

#[test]
fn format_1_opens_as_a_fresh_clone() {
    assert_is_whole(&format_1());
}

#[test]
fn format_1_opens_with_what_it_had_imported() {
    let project = format_1();
    project.copy(&checkout("tests/format-1/dot-godot"), ".godot");
    assert_is_whole(&project);
}
