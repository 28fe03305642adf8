//! What a user installs, outside the checkout.

use std::process::Command;

use harness::{Log, Project, checkout, files_under};

use crate::case;
use crate::fixtures::{GREEN, animation, png};

/// A project without the addon. Beside it are the unpacked zip, and an animation with its picture.
fn project_beside_the_zip() -> Project {
    let project = Project::without_addon();
    // No other system's library, which would take minutes to build.
    let mut package = Command::new(env!("CARGO"));
    package.args(["xtask", "package", "--no-build", "--output"]).arg(project.outside("addon.zip"));
    package.current_dir(checkout(""));
    assert!(Log::of(package, &project.outside("log")).succeeded);

    let zip = std::fs::File::open(project.outside("addon.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    assert!(zip.file_names().all(|name| name.unwrap().starts_with("addons/reanim/")));
    zip.extract(project.outside("")).unwrap();
    project.write("../Dot.reanim.compiled", animation("anim_idle: i=IMAGE_REANIM_DOT | x=5"));
    project.write("../Dot.png", png(60, 40, GREEN));
    project
}

#[test]
fn with_the_zip_unpacked_a_file_dropped_on_the_dock_becomes_a_scene() {
    let project = project_beside_the_zip();
    project.copy(&project.outside("addons"), "addons");
    let listed = project.text("addons/reanim/reanim.gdextension").matches("res://").count();
    assert_eq!(listed, files_under(&project.path("addons/reanim/bin")).len());
    assert!(project.text("addons/reanim/THIRD-PARTY-NOTICES").contains("godot-core"));
    assert!(project.text("addons/reanim/docs/scripting.md").contains("play"));

    let editor = project.godot().editor().give("from", project.outside("").display());
    editor.case(&case("drop")).expect_clean();
}

#[test]
fn the_zip_can_be_unpacked_while_the_editor_runs() {
    let project = project_beside_the_zip();
    project.write("Early.reanim.compiled", animation("anim_idle: x=1 | x=5"));
    project.write("install.gd", std::fs::read(case("install")).unwrap());
    project.add_settings("[autoload]\nInstall=\"*res://install.gd\"");
    let log = project.godot().editor().run();
    for line in ["Before, it is a scene: false", "After, its clips are: [\"idle\"]"] {
        assert!(log.expect_clean().text.contains(line), "{}", log.text);
    }
}
