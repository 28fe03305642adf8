//! The Reanim script.

use harness::Project;

use crate::fixtures::{BLUE, GREEN, RED, animation, png};
use crate::{case, in_each_layout};

/// `idle` and `walk` last half a second, `die` 0.3 s. Pictures are 20 pixels a side.
const ACTOR: &str = "
    anim_idle: | | | | | f=-1 | | | | | | |
    anim_walk: f=-1 | | | | | f=0 | | | | | f=-1 | |
    anim_die: f=-1 | | | | | | | | | | f=0 | |
    _ground: f=-1 | | | | | f=0 x=0 | x=1 | x=3 | x=6 | x=10 | f=-1 x=-50 | |
    body: i=RED x=100 y=100 | x=110 | x=120 | x=130 | x=140 | x=200 | | | | | x=300 | x=310 | x=320
    anim_hat: i=GREEN x=100 y=50 | | i=BLUE | f=-1 | f=0 i=GREEN | | | | | | | |
    arm: i=GREY x=400 y=200 kx=350 ky=350 | | | | | kx=10 ky=10 | | | | | | |
    cover: i=BLUE x=110 y=110";

pub fn actor() -> Project {
    let project = Project::with_addon();
    project.write("Actor.reanim.compiled", animation(ACTOR));
    let grey = [100, 100, 100, 255];
    for (name, colour) in [("red", RED), ("green", GREEN), ("blue", BLUE), ("grey", grey)] {
        project.write(&format!("{name}.png"), png(20, 20, colour));
    }
    project.write("reanim/cracked.png", png(40, 10, [255, 255, 0, 255]));
    let manifest = r#"<Image id="IMAGE_REANIM_ACTOR_HAT2" path="reanim/cracked"/>"#;
    project.write("properties/resources.xml", manifest);
    let looks =
        r#"looks={"bare": "-anim_hat", "hurt": "@bare, +anim_hat, anim_hat=actor_hat2, -cover"}"#;
    project
        .set_options("Actor.reanim.compiled", &format!("{looks}\nclips/die/events=\"fall 0.5\""));
    project
}

#[test]
fn time_events_and_ground() {
    in_each_layout(actor, |project, _| {
        project.godot().args(["--fixed-fps", "50"]).case(&case("time")).expect(&[
            "has no clip \"wlak\"; did you mean \"walk\"",
            "has no layer \"bodi\"; did you mean \"body\"",
            "has no look \"bar\"; did you mean \"bare\"",
        ]);
    });
}

fn expect_clean_in_each_layout(name: &str) {
    in_each_layout(actor, |project, _| {
        project.godot().args(["--fixed-fps", "50"]).case(&case(name)).expect_clean();
    });
}

#[test]
fn one_clock() {
    expect_clean_in_each_layout("clock");
}

#[test]
fn random_calls_agree_with_a_model() {
    expect_clean_in_each_layout("against_a_model");
}

#[test]
fn own_animations_and_overrides() {
    expect_clean_in_each_layout("own_animations");
}

#[test]
fn what_is_on_screen() {
    in_each_layout(actor, |project, layout| {
        let godot = project.godot().windowed().args(["--fixed-fps", "50"]).give("layout", layout);
        godot.case(&case("on_screen")).expect_clean();
    });
}

#[test]
fn phones_interpolation_and_hdr_show_the_same() {
    let with_two_pages = || {
        let project = actor();
        project.write("Wide.reanim.compiled", animation("anim_idle: |\na: i=ONE\nb: i=TWO y=300"));
        project.write("one.png", png(2040, 1500, [100, 100, 100, 255]));
        project.write("two.png", png(2040, 1501, [100, 100, 100, 255]));
        project
    };
    in_each_layout(with_two_pages, |project, layout| {
        let godot =
            || project.godot().windowed().args(["--fixed-fps", "50"]).give("layout", layout);
        godot().with_half_floats().case(&case("devices")).expect_clean();
        project.add_settings("[physics]\ncommon/physics_interpolation=true");
        project.add_settings("common/physics_ticks_per_second=7");
        project.add_settings("[rendering]\nviewport/hdr_2d=true");
        godot().args(["--rendering-method", "mobile"]).case(&case("devices")).expect_clean();
    });
}

#[test]
fn the_editor_previews_without_changing_the_scene() {
    in_each_layout(actor, |project, layout| {
        let log = project.edit_verbosely(&case("preview"), layout);
        log.expect_after_saving(&[]);
    });
}

#[test]
fn mistakes_in_looks_are_named() {
    let project = actor();
    let looks = r#"looks={"a": "-bodi, @a, arm=purple, arm"}"#;
    project.set_options("Actor.reanim.compiled", looks);
    project.import().expect(&[
        "looks/a...did you mean \"body\"",
        "no earlier look \"a\"",
        "no picture \"PURPLE\"",
        "\"arm\" is none of",
    ]);
}
