//! The tutorials, from a pak to their result: on the stock files, and on ours under the stock names.

use std::path::Path;

use harness::{Project, checkout, files_under, real_data};
use reanim::{Flavour, RawReanim};

use crate::case;
use crate::docs::write_examples;
use crate::fixtures::{GREEN, animation, png};

const TALLNUT: &str = "compiled/reanim/Tallnut.reanim.compiled";
const NUT: &str = "anim_idle: i=IMAGE_REANIM_ROBOT_BODY y=1 | y=2 | | | | y=3 | y=2 | | y=1";
const ICON: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">
<rect width="128" height="128" fill="blue"/></svg>"#;

fn read_animation(path: &Path) -> RawReanim {
    reanim::read(&std::fs::read(path).unwrap(), &Default::default()).unwrap().reanim
}

/// Packs the folder `game` beside the project as `main.pak`, also beside it.
fn with_pak(project: Project) -> Project {
    // The stock files at hand have no pea.
    let pea = std::fs::read(checkout("demo_project/art/reanim/Popper_seed.png")).unwrap();
    project.write("../game/images/ProjectilePea.png", pea);
    project.write("icon.svg", ICON);
    project.reanim(["pack", "../game", "../main.pak"]).expect_clean();
    project
}

/// Without the animations that the tutorials do not use, which take most of the time.
fn with_stock_pak() -> Project {
    let project = Project::with_addon();
    project.copy(&real_data("pvz-2009"), "../game");
    for file in files_under(&project.outside("game/compiled/reanim")) {
        if !["PeaShooterSingle.", "Tallnut.", "Zombie."].iter().any(|it| file.starts_with(it)) {
            project.remove(&format!("../game/compiled/reanim/{file}"));
        }
    }
    with_pak(project)
}

/// The demo's art, with the names of the files, layers and pictures that the tutorials use.
fn with_our_pak() -> Project {
    let (project, art) = (Project::with_addon(), checkout("demo_project/art"));
    for picture in files_under(&art.join("reanim")).iter().filter(|it| it.ends_with(".png")) {
        let bytes = std::fs::read(art.join("reanim").join(picture)).unwrap();
        for name in [picture.clone(), picture.replace("Robot_funnel", "Zombie_cone")] {
            project.write(&format!("../game/reanim/{name}"), &bytes);
        }
    }
    project.write("../game/images/background1.png", png(1400, 600, GREEN));
    let face = [("head_face", "anim_face")];
    let head = [("head", "anim_head1"), ("hat_funnel", "anim_cone"), ("hat_pot", "anim_bucket")];
    for (ours, stock, layers) in
        [("Popper", "PeaShooterSingle", &face[..]), ("Robot", "Zombie", &head)]
    {
        let mut file = read_animation(&art.join(format!("compiled/reanim/{ours}.reanim.compiled")));
        // The stock rate. At its own, the robot reaches the plant before the last pea.
        file.fps = 12.0;
        for (from, to) in layers {
            file.layers.iter_mut().find(|layer| layer.name == *from).unwrap().name = (*to).into();
        }
        let bytes = reanim::write(&file, Flavour::Pc, &Default::default()).unwrap();
        project.write(&format!("../game/compiled/reanim/{stock}.reanim.compiled"), bytes);
    }
    project.write(&format!("../game/{TALLNUT}"), animation(NUT));
    std::fs::create_dir(project.outside("game/compiled/particles")).unwrap();
    for (ours, stock) in
        [("Splat", "PeaSplat"), ("LostHead", "ZombieHead"), ("LostHead", "ZombieTrafficCone")]
    {
        let from = art.join(format!("effects/{ours}.particles.xml"));
        let to = format!("../game/compiled/particles/{stock}.xml.compiled");
        project.reanim(["convert", from.to_str().unwrap(), &to]).expect_clean();
    }
    with_pak(project)
}

fn follow_in_editor(project: &Project, steps: &str) -> String {
    let log = project.edit_verbosely(&case(steps), "");
    log.expect_after_saving(&[]);
    log.text
}

fn assert_the_lawn_works(project: &Project) {
    let scripts = Project::without_addon();
    write_examples(&scripts, "docs/tutorial-lawn.md");
    project.copy(&scripts.path(""), ".scripts");
    follow_in_editor(project, "tutorial_lawn_steps");
    let game = project.godot().windowed().args(["--fixed-fps", "10", "--disable-render-loop"]);
    game.case(&case("tutorial_lawn")).expect_clean();
}

/// `mod.pak` differs from `main.pak` by the hop, the hat and its picture, and nothing else.
fn assert_the_pak_holds_the_edit(project: &Project) {
    project.reanim(["unpack", "mod.pak", "../modded"]).expect_clean();
    let (game, modded) = (project.outside("game"), project.outside("modded"));
    let mut differing = files_under(&modded);
    assert_eq!(differing.len(), files_under(&game).len() + 1);
    differing.retain(|it| std::fs::read(game.join(it)).ok() != std::fs::read(modded.join(it)).ok());
    assert_eq!(differing, [TALLNUT, "reanim/icon.png"]);

    let [before, after] = [game, modded].map(|folder| read_animation(&folder.join(TALLNUT)));
    let heights = |file: &RawReanim, name: &str| -> Vec<f32> {
        let layer = file.layers.iter().find(|layer| layer.name == name).unwrap();
        let held = layer.frames.iter().scan(0.0, |y, frame| {
            *y = frame.numbers[1].unwrap_or(*y);
            Some(*y)
        });
        held.collect()
    };
    let mut expected = heights(&before, "anim_idle");
    // Before the clip starts, the layer has no height.
    let hop = expected.iter().position(|y| *y != 0.0).unwrap() + (before.fps * 0.5) as usize;
    expected[hop] = -70.0;
    assert_eq!(heights(&after, "anim_idle"), expected);
    let hat = heights(&after, "hat");
    assert!(hat[hop] < hat[hop - 1] - 10.0, "the hat hops too: {hat:?}");
}

fn assert_the_mod_works_in_the_editor(project: &Project) {
    let log = follow_in_editor(project, "tutorial_mod");
    let doc = std::fs::read_to_string(checkout("docs/tutorial-mod.md")).unwrap();
    let quoted = doc.lines().map(str::trim).find(|line| line.starts_with("Compiled ")).unwrap();
    assert!(log.contains(quoted), "{log}");
    assert_the_pak_holds_the_edit(project);
}

fn assert_the_mod_works_from_its_script(project: &Project) {
    project.reanim(["unpack", "--for-godot", "../main.pak", "main"]).expect_clean();
    write_examples(project, "docs/tutorial-mod.md");
    project.import().expect_clean();
    project.godot().args(["--script", "make_mod.gd"]).run().expect_clean();
    project.reanim(["pack", "main", "mod.pak"]).expect_clean();
    assert_the_pak_holds_the_edit(project);
}

#[test]
fn our_own_plant_beheads_our_own_walker() {
    assert_the_lawn_works(&with_our_pak());
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_peashooter_beheads_a_conehead() {
    assert_the_lawn_works(&with_stock_pak());
}

#[test]
fn the_editor_mods_our_own_pak() {
    assert_the_mod_works_in_the_editor(&with_our_pak());
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_editor_mods_the_stock_pak() {
    assert_the_mod_works_in_the_editor(&with_stock_pak());
}

#[test]
fn a_script_mods_our_own_pak() {
    assert_the_mod_works_from_its_script(&with_our_pak());
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn a_script_mods_the_stock_pak() {
    assert_the_mod_works_from_its_script(&with_stock_pak());
}
