//! The demo's game and gallery.

use harness::{checkout, files_under};

use crate::exporting::demo;

fn run_on_screen(case: &str, fps: &str) {
    let project = demo();
    project.import().expect_clean();
    project.godot().windowed().args(["--fixed-fps", fps]).case(&crate::case(case)).expect_clean();
}

#[test]
fn every_control_of_the_gallery_works() {
    run_on_screen("gallery", "30");
}

#[test]
fn the_demo_game_is_won_and_lost_with_the_mouse() {
    run_on_screen("lawn", "10");
}

#[test]
fn the_demo_game_has_under_300_lines_of_script() {
    let folder = checkout("demo_project/lawn");
    let scripts = files_under(&folder).into_iter().filter(|file| file.ends_with(".gd"));
    let text = scripts.map(|file| std::fs::read_to_string(folder.join(file)).unwrap());
    let lines: usize = text.map(|text| text.lines().count()).sum();
    assert!((1..300).contains(&lines), "{lines} lines");
}
