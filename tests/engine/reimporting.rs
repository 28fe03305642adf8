//! Scenes follow their inputs.

use std::time::SystemTime;

use harness::Project;

use crate::case;
use crate::fixtures::{BLUE, GREEN, RED, animation, png};

const CAT: &str = "game/compiled/reanim/Cat.reanim.compiled";
const CAT_LAYERS: &str = "head: i=IMAGE_REANIM_HEAD | x=5\n tail: i=IMAGE_REANIM_TAIL | y=5";
const MANIFEST: &str = r#"<Image id="IMAGE_REANIM_HEAD" path="images/other"/>"#;

fn pets() -> Project {
    let project = Project::with_addon();
    project.write(CAT, animation(CAT_LAYERS));
    project.write("game/compiled/reanim/Dog.reanim.compiled", animation("paw: i=PAW"));
    project.write("game/reanim/head.png", png(10, 10, RED));
    project.write("game/reanim/tail.png", png(11, 10, RED));
    project.write("game/reanim/paw.png", png(12, 10, RED));
    project.write("game/images/.gdignore", "");
    project.write("game/images/other.png", png(40, 10, BLUE));
    project.import().expect_clean();
    project
}

/// The names of the files that `--import` imports after `change`.
#[track_caller]
fn reimported(project: &Project, problems: &[&str], change: impl FnOnce()) -> String {
    let stamps = || -> Vec<(String, SystemTime)> {
        let scenes = project.imported_scenes().into_iter();
        scenes.map(|(name, path)| (name, path.metadata().unwrap().modified().unwrap())).collect()
    };
    let before = stamps();
    change();
    project.import().expect(problems);
    let changed = stamps().into_iter().filter(|stamp| !before.contains(stamp));
    changed.map(|(name, _)| name.replace(".reanim.compiled", "")).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_cat(project: &Project, description: &str) {
    project.godot().give("expected", description).case(&case("describe_cat")).expect_clean();
}

#[test]
fn changes_made_while_the_editor_is_closed_reimport_what_they_affect() {
    let project = pets();
    let write =
        |path: &str, bytes: Vec<u8>| reimported(&project, &[], || project.write(path, bytes));
    assert_eq!(write("game/reanim/head.png", png(10, 10, RED)), "");
    assert_eq!(write("game/reanim/head.png", png(20, 10, GREEN)), "Cat");
    assert_eq!(write("game/images/_paw.png", png(12, 10, BLUE)), "");
    assert_eq!(write("game/reanim/_tail.png", png(11, 10, [0, 0, 128, 255])), "Cat");
    assert_cat(&project, "head 20 00ff00ff, tail 11 ff000080");

    assert_eq!(write("game/properties/resources.xml", MANIFEST.into()), "Cat");
    let delete = || project.remove("game/reanim/paw.png");
    assert_eq!(reimported(&project, &[], delete), "Dog", "its mask alone is left");
    assert_eq!(write(CAT, animation("ear: i=IMAGE_REANIM_HEAD")), "Cat");
    assert_cat(&project, "ear 40 0000ffff");

    let presets = "addons/reanim/presets/stock.toml";
    assert_eq!(write(presets, (project.text(presets) + "# upgraded").into()), "Cat Dog");
}

#[test]
fn an_unreadable_source_keeps_its_last_good_scene_until_it_is_mended() {
    let project = pets();
    let late = "game/Late.reanim.compiled";
    let problems = ["ERROR...Cat.reanim.compiled...offset", "ERROR...Late.reanim.compiled"];
    reimported(&project, &problems, || {
        project.write(CAT, &animation(CAT_LAYERS)[..30]);
        project.write(late, "");
    });
    assert_cat(&project, "head 10 ff0000ff, tail 11 ff0000ff, warned");
    let mended = reimported(&project, &[], || {
        project.write(CAT, animation("tail: i=IMAGE_REANIM_TAIL"));
        project.write(late, animation("a: x=1"));
    });
    assert_eq!(mended, "Cat Late");
    assert_cat(&project, "tail 11 ff0000ff");
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let import = || {
        let project = crate::demo_game();
        project.import().expect_clean();
        let scenes = project.imported_scenes().into_iter();
        scenes.map(|(name, path)| (name, std::fs::read(path).unwrap())).collect::<Vec<_>>()
    };
    let (first, second) = (import(), import());
    assert_eq!(first.len(), 5);
    for (first, second) in first.iter().zip(&second) {
        assert!(first == second, "{} differs", first.0);
    }
}

#[test]
fn a_running_editor_follows_every_change_and_keeps_the_user_s_work() {
    let project = pets();
    project.write(".stage/resources.xml", MANIFEST);
    project.write(".stage/broken", "not an animation");
    project.write(".stage/cat", animation(CAT_LAYERS));
    let reordered =
        "ear: i=PAW\n tail: i=IMAGE_REANIM_TAIL | y=5\n head: i=IMAGE_REANIM_HEAD | x=9";
    project.write(".stage/reordered", animation(reordered));
    project.write(".stage/without_ear", animation(reordered.split_once('\n').unwrap().1));
    project.godot().editor().case(&case("live_changes")).expect(&[
        "WARNING...Cat.reanim.compiled...IMAGE_REANIM_TAIL...not found",
        "ERROR...Cat.reanim.compiled",
    ]);
}
