//! The Baked layout and crowds. The script's own tests run on both layouts.

use harness::Project;

use crate::fixtures::{BLUE, GREEN, RED, animation, png};
use crate::{case, docs, playback, scripting, stock_game};

const RENDERERS: [&str; 3] = ["gl_compatibility", "mobile", "forward_plus"];

/// Gives each file a Baked twin beside it.
fn add_baked_twins(project: &Project, files: &[&str]) {
    for file in files {
        let twin = format!("{file}.baked.reanim.compiled");
        project.write(&twin, project.read(&format!("{file}.reanim.compiled")));
        project.set_options(&twin, "layout=1");
    }
    project.write(".twins", files.join("\n"));
    project.import().expect_clean();
}

fn run_in(project: &Project, renderers: &[&str], script: &str) {
    for renderer in renderers {
        let godot = project.godot().windowed().args(["--rendering-method", renderer]);
        godot.give("renderer", renderer).case(&case(script)).expect_clean();
    }
}

#[test]
fn the_layouts_draw_the_same_in_every_renderer() {
    let project = playback::oddities();
    let pages = "a: i=BIG1 sx=0.1 sy=0.1 | x=9\n b: i=BIG2 x=99 sx=0.1 sy=0.1\n c: i=BIG3 y=99 sx=0.1 sy=0.1";
    project.write("Pages.reanim.compiled", animation(pages));
    for (index, colour) in [RED, GREEN, BLUE].into_iter().enumerate() {
        project.write(&format!("game/reanim/big{}.png", index + 1), png(1500, 1500, colour));
    }
    project.write("game/reanim/.gdignore", "");
    add_baked_twins(&project, &["game/compiled/reanim/Odd", "Pages"]);
    run_in(&project, &RENDERERS, "layouts_agree");
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_layouts_draw_the_stock_files_the_same() {
    let names = ["Zombie", "Zombie_boss", "SelectorScreen", "CrazyDave", "SunFlower"];
    let project = stock_game(&names);
    let files = names.map(|name| format!("game/compiled/reanim/{name}"));
    add_baked_twins(&project, &files.each_ref().map(String::as_str));
    run_in(&project, &RENDERERS[..2], "layouts_agree");
}

#[test]
fn crowds_culling_and_sorting_in_every_renderer() {
    let project = scripting::actor();
    let options = "Actor.reanim.compiled.import";
    project.write(options, project.text(options) + "layout=1\n");
    docs::write_examples(&project, "docs/hordes.md");
    project.import().expect_clean();
    run_in(&project, &RENDERERS, "crowd");
}
