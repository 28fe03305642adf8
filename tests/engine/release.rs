//! What a user installs, outside the checkout.

use std::process::Command;

use harness::{Log, Project, checkout, files_under};

use crate::case;
use crate::fixtures::{GREEN, animation, png};

#[test]
fn with_the_zip_unpacked_a_file_dropped_on_the_dock_becomes_a_scene() {
    let project = Project::without_addon();
    // No other system's library, which would take minutes to build.
    std::fs::create_dir(project.outside("none")).unwrap();
    let mut package = Command::new(env!("CARGO"));
    package.args(["xtask", "package", "--no-build", "--libraries"]).arg(project.outside("none"));
    package.arg("--output").arg(project.outside("addon.zip")).current_dir(checkout(""));
    assert!(Log::of(package, &project.outside("log")).succeeded);

    let zip = std::fs::File::open(project.outside("addon.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    assert!(zip.file_names().all(|name| name.starts_with("addons/reanim/")));
    zip.extract(project.path("")).unwrap();
    let listed = project.text("addons/reanim/reanim.gdextension").matches("res://").count();
    assert_eq!(listed, files_under(&project.path("addons/reanim/bin")).len());
    assert!(project.text("addons/reanim/THIRD-PARTY-NOTICES").contains("godot-core"));

    project.write("../Dot.reanim.compiled", animation("anim_idle: i=IMAGE_REANIM_DOT | x=5"));
    project.write("../Dot.png", png(60, 40, GREEN));
    let editor = project.godot().editor().give("from", project.outside("").display());
    editor.case(&case("drop")).expect_clean();
}
