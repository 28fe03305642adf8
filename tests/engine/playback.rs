//! The AnimationPlayer alone, against poses worked out independently.

use harness::{Project, files_under};
use reanim::RawFrame;
use serde_json::{Value, json};

use crate::expected::{self, Part};
use crate::fixtures::{RED, animation, png};
use crate::{case, demo_game, stock_game};

/// One oddity of real files a layer. Each picture's id ends in its width.
pub const ODDITIES: &str = "
    anim_idle: | | | f=-1 | | | | |
    anim_walk: f=-1 | | | f=0 | | | | | f=-1
    anim_pose: f=-1 | | | | | | | | f=0
    raw angles: i=W10 x=50 y=50 kx=10 ky=10 | kx=350 ky=350 | kx=-400 ky=-400 | kx=730 ky=730 | | kx=0 ky=0 | | |
    skewed: i=W12 x=90 kx=20 ky=-35 | kx=-10 | ky=40 | | sx=2 | sy=0.5 | | |
    mirrored: i=W14 x=140 y=30 kx=180 | kx=170 ky=-10 | | kx=0 sx=-1 | sx=1 | sy=-1 | sy=0 | sy=1 |
    fading: i=W10 y=80 a=2 | a=-1 | a=0.5 | a=1 | a=0 | a=1.5 | | a=0.2 |
    blinking: i=W12 x=30 y=110 | f=-1 x=60 | f=0 | | | f=-1 | f=0 | |
    changing: x=180 | i=W10 | i=W14 | | i=W12 | | i=W10 | | i=W14
    strip: i=STRIP8 x=200 y=60 | f=1 | f=2 | f=3 | f=4 | f=0 | f=2 | |
    twin: i=W10 x=20 y=140 | x=25 | | | | x=40 | | |
    twin: i=W12 x=70 y=140 | | y=150 | | | | | |
    odd.name?/%: i=W14 x=120 y=140 | | | x=130 | | | | |
    short: i=W10 x=160 y=120 | x=170
    _ground: f=-1 | | | f=0 x=0 | x=2 | x=5 | x=9 | x=10 | f=-1";

pub fn oddities() -> Project {
    let project = Project::with_addon();
    project.write("game/compiled/reanim/Odd.reanim.compiled", animation(ODDITIES));
    for width in [10, 12, 14] {
        project.write(&format!("game/reanim/w{width}.png"), png(width, 20, RED));
    }
    project.write("game/reanim/three.png", png(24, 20, RED));
    let manifest = r#"<SetDefaults path="reanim"/><Image id="STRIP8" path="Three" cols="3"/>"#;
    project.write("game/properties/resources.xml", manifest);
    project
}

/// For each file, times between frames with what is drawn then. Clips alternate, so that a pose
/// left by another clip would show.
fn samples(project: &Project, describe: impl Fn(&Part) -> Value) -> Vec<Value> {
    let mut all = Vec::new();
    for name in files_under(&project.path("game/compiled/reanim")) {
        let path = format!("game/compiled/reanim/{name}");
        let Ok(reanim::Document { reanim: file, .. }) =
            reanim::read(&project.read(&path), &Default::default())
        else {
            continue;
        };
        let mut frames = file.layers.iter().flat_map(|layer| &layer.frames);
        if frames.any(|frame| frame.words[RawFrame::TEXT].is_some()) {
            continue;
        }
        let clips = expected::clips(&file);
        let steps = [0.07, 0.93, 0.41, 0.18, 0.66, 0.82, 0.53];
        for (phase, clip) in steps.iter().flat_map(|p| clips.iter().map(move |clip| (p, clip))) {
            let (clip, (first, last)) = clip.clone();
            let intervals = (last - first) as f32;
            let step = (phase * intervals).floor() + 0.37;
            let parts = expected::parts(&file, first as f32 + step.min(intervals), last);
            let length = (intervals + 1.0) / file.fps;
            let parts: Vec<_> = parts.iter().filter(|p| p.alpha > 0.004).map(&describe).collect();
            all.push(json!({
                "scene": format!("res://{path}"), "clip": clip, "length": length,
                "seconds": step / intervals.max(1.0) * length, "parts": parts,
            }));
        }
    }
    all
}

fn placed(part: &Part) -> Value {
    json!({ "alpha": part.alpha, "transform": part.transform })
}

fn assert_plays_as_expected(project: &Project, describe: impl Fn(&Part) -> Value) {
    project.import().expect_clean();
    let samples = samples(project, describe);
    assert!(samples.len() > 20);
    project.write(".samples.json", json!(samples).to_string());
    project.remove("addons/reanim/bin");
    project.remove(".godot/extension_list.cfg");
    project.godot().case(&case("poses")).expect_clean();
}

#[test]
fn every_oddity_plays_as_in_the_game() {
    assert_plays_as_expected(&oddities(), |part| {
        let mut described = placed(part);
        let width = part.image.trim_start_matches(char::is_alphabetic);
        described["width"] = width.parse::<u32>().unwrap().into();
        described["cell"] = json!([part.image, part.column % 3]);
        described
    });
}

#[test]
fn the_demo_characters_play_as_in_the_game() {
    let project = demo_game();
    project.remove("game/compiled/reanim/Show.reanim.compiled");
    assert_plays_as_expected(&project, placed);
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_files_play_as_in_the_game() {
    let project = stock_game(&[]);
    assert_plays_as_expected(&project, placed);
    assert_eq!(project.imported_scenes().len(), 143);
}
