//! The code of docs/recipes.md, on the stock files and on our own.

use harness::{Project, checkout};

use crate::docs::write_examples;
use crate::exporting::SELECTED_SCENES;
use crate::{case, demo_game, in_each_layout, stock_game};

const STOCK: [&str; 3] = ["PeaShooterSingle", "ThreePeater", "Zombie"];
const OURS: [&str; 3] = ["Popper", "Trio", "Robot"];

/// A main scene of the three files with their scripts, and the checks as its own script.
fn with_characters(project: Project, files: [&str; 3], walker: &str) -> Project {
    write_examples(&project, "docs/recipes.md");
    project.write("robot.gd", std::fs::read(checkout("demo_project/characters/robot.gd")).unwrap());
    project.write("checks.gd", std::fs::read(case("characters")).unwrap());
    let mut resources =
        String::from("[ext_resource type=\"Script\" path=\"res://checks.gd\" id=\"c\"]\n");
    let mut nodes =
        String::from("[node name=\"Main\" type=\"Node2D\"]\nscript=ExtResource(\"c\")\n");
    for (index, script) in ["peashooter", "threepeater", walker].iter().enumerate() {
        assert!(project.text(&format!("{script}.gd")).lines().count() <= 40, "{script}");
        let file = format!("res://game/compiled/reanim/{}.reanim.compiled", files[index]);
        resources += &format!(
            "[ext_resource type=\"PackedScene\" path=\"{file}\" id=\"f{index}\"]\n\
             [ext_resource type=\"Script\" path=\"res://{script}.gd\" id=\"s{index}\"]\n"
        );
        nodes += &format!(
            "[node name=\"{script}\" parent=\".\" instance=ExtResource(\"f{index}\")]\n\
             position=Vector2({index}90, 50)\nscript=ExtResource(\"s{index}\")\n"
        );
    }
    project.write("main.tscn", format!("[gd_scene format=3]\n{resources}{nodes}"));
    project.add_settings("[application]\nrun/main_scene=\"res://main.tscn\"");
    project
}

/// Before and after an edit of every source, and then exported.
fn assert_they_work(project: &Project, files: [&str; 3]) {
    let passes = |godot: harness::Godot| {
        let log = godot.args(["--fixed-fps", "60"]).run();
        assert!(log.expect_clean().text.contains("characters work"), "{}", log.text);
    };
    passes(project.godot());
    for file in files {
        let path = format!("game/compiled/reanim/{file}.reanim.compiled");
        let mut edited = reanim::read(&project.read(&path), &Default::default()).unwrap().reanim;
        for frame in edited.layers.iter_mut().flat_map(|layer| &mut layer.frames) {
            frame.numbers[0] = frame.numbers[0].map(|x| x * 1.5);
        }
        let added = reanim::RawLayer { name: "new".into(), ..edited.layers[0].clone() };
        edited.layers.insert(1, added);
        project.write(
            &path,
            reanim::write(&edited, reanim::Flavour::Pc, &Default::default()).unwrap(),
        );
    }
    passes(project.godot().exported(&project.export_game(SELECTED_SCENES)));
}

#[test]
fn our_own_characters_work_also_after_an_edit_and_an_export() {
    let project = || with_characters(demo_game(), OURS, "robot");
    in_each_layout(project, |project, _| assert_they_work(project, OURS));
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_characters_work_also_after_an_edit_and_an_export() {
    let project = || with_characters(stock_game(&STOCK), STOCK, "conehead");
    in_each_layout(project, |project, _| assert_they_work(project, STOCK));
}

fn assert_the_recipes_work(game: impl Fn() -> Project, files: [&str; 3], checks: &str) {
    let [plant, _, walker] = files;
    let project = || {
        let project = game();
        write_examples(&project, "docs/recipes.md");
        project
    };
    in_each_layout(project, |project, layout| {
        let godot = project
            .godot()
            .windowed()
            .args(["--fixed-fps", "20", "--disable-render-loop"])
            .give("layout", layout);
        godot.give("plant", plant).give("walker", walker).case(&case(checks)).expect_clean();
    });
}

#[test]
fn the_recipes_work_on_our_own_characters() {
    assert_the_recipes_work(demo_game, OURS, "tutorial_recipes");
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_recipes_work_on_the_stock_characters() {
    let plants = ["PeaShooterSingle", "SunFlower", "Wallnut"];
    let others = ["Zombie", "Zombie_boss", "LawnMower", "LawnMoweredZombie", "SelectorScreen"];
    let files = [&plants[..], &others].concat();
    assert_the_recipes_work(|| stock_game(&files), STOCK, "stock_recipes");
}
