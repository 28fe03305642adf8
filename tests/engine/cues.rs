//! Attachers, text and fills.

use harness::Project;

use crate::fixtures::{BLUE, GREEN, RED, animation, png};
use crate::{case, in_each_layout, stock_game};

const FONT: &str = "Define Letters ('[', \"b\", ']'); # a comment
    CreateLayer Main; LayerSetImage Main 'Blocks'; LayerSetAscent Main 10;
    LayerSetCharWidths Main Letters (20, 20, 20);
    LayerSetImageMap Main Letters ((0, 0, 10, 10), (0, 0, 10, 10), (0, 0, 10, 10));";

const PLAY: &str = "
    anim_act: | | | | | | | | | |
    attacher__a: x=100 y=100 text=attacher__middle[hold] | | | | | f=-1 | f=0 text=attacher___ | | | |
    attacher__b: y=300 x=500 text=attacher__Inner__anim_walk | x=496 | | | | | | | | | x=460
    over: i=BLUE x=110 y=110
    words: x=300 y=200 font=FONT_BLOCKS text=[b] | | | font=FONT_NONE text=MMM
    fullscreen: f=-1 | | | | | | | | | f=0 a=0.5 |";

pub fn theatre() -> Project {
    let project = Project::with_addon();
    project.write("Play.reanim.compiled", animation(PLAY));
    project
        .write("Middle.reanim.compiled", animation("attacher__c: a=0.5 text=attacher__Inner[10]"));
    let inner = "anim_idle: | | f=-1 |\n anim_walk: f=-1 | | f=0 |\n _ground: | | | x=10\n\
                 box: i=RED | | i=GREEN |";
    project.write("deep/Inner.reanim.compiled", animation(inner));
    for (name, colour) in [("red", RED), ("green", GREEN), ("blue", BLUE), ("_blocks", BLUE)] {
        project.write(&format!("{name}.png"), png(20, 20, colour));
    }
    project.set_options("deep/Inner.reanim.compiled", "origin=Vector2(30, 30)");
    project.write("Blocks.txt", FONT);
    project
}

#[test]
fn attachers_text_and_fills_are_drawn() {
    in_each_layout(theatre, |project, _| {
        project.godot().windowed().case(&case("cues")).expect_clean();
    });
}

#[test]
fn a_cycle_is_an_error_until_it_is_broken() {
    let project = theatre();
    project.import().expect_clean();
    let inner = project.read("deep/Inner.reanim.compiled");
    let cyclic = "anim_walk: x=1\n attacher__x: text=attacher__Middle";
    project.write("deep/Inner.reanim.compiled", animation(cyclic));
    project.import().expect(&[
        "ERROR...cycle: Middle.reanim.compiled -> deep/Inner.reanim.compiled -> Middle",
        "ERROR...cycle: deep/Inner.reanim.compiled -> Middle.reanim.compiled -> deep/Inner",
    ]);
    project.write("deep/Inner.reanim.compiled", inner);
    project.import().expect_clean();
    project.godot().windowed().case(&case("cues")).expect_clean();
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_credits_play_through() {
    in_each_layout(
        || stock_game(&[]),
        |project, layout| {
            project.godot().windowed().give("layout", layout).case(&case("credits")).expect_clean();
        },
    );
}

#[test]
fn a_walking_attacher_keeps_its_feet_planted() {
    let project = || {
        let project = Project::with_addon();
        let frames: String = (1..=20).map(|frame| format!("| x={}", -2 * frame)).collect();
        let parade = format!("attacher__a: text=attacher__Lurcher__anim_walk {frames}");
        project.write("Parade.reanim.compiled", animation(&parade));
        let lurcher = "anim_walk: | | | |\n _ground: | x=1 | x=2 | x=3 | x=40";
        project.write("Lurcher.reanim.compiled", animation(lurcher));
        project
    };
    in_each_layout(project, |project, _| {
        project.godot().args(["--fixed-fps", "50"]).case(&case("planted_feet")).expect_clean();
    });
}
