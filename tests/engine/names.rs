//! Scripts, options, looks and graphs find names by one rule.

use harness::Project;
use reanim::names;
use serde_json::json;

use crate::case;
use crate::fixtures::{RED, animation, png};

#[test]
fn scripts_and_the_importer_agree_on_every_pattern() {
    let items = [
        ["anim_Head", "anim_Head"],
        ["head", "head"],
        ["Head", "Head"],
        ["leaf", "leaf"],
        ["leaf", "leaf#2"],
        ["a.b", "a_b"],
        ["c.d.e", "c_d_e"],
        ["anim_hat1", "anim_hat1"],
        ["Ärm", "Ärm"],
    ];
    let stems = [
        "head", "Head", "hat1", "h*", "*", "?", "leaf", "leaf#2", "a.b", "c?d.e", "*1", "äRM", "no",
    ];
    let mut cases = Vec::new();
    for stem in stems {
        for (start, end) in ["", "anim_", " ANIM_"].into_iter().flat_map(|s| [(s, ""), (s, "#1")]) {
            let pattern = format!("{start}{stem}{end}");
            let one =
                names::find_one(&pattern, &items, |item| *item).map_or(-1, |index| index as i64);
            cases.push(json!([pattern, names::find_all(&pattern, &items, |item| *item), one]));
        }
    }
    let project = Project::with_addon();
    project.write(".names.json", json!({ "items": items, "cases": cases }).to_string());
    project.godot().case(&case("names")).expect_clean();
}

#[test]
fn every_place_takes_every_spelling() {
    let project = Project::with_addon();
    let layers = "anim_Walk: | | f=-1 |\n anim_eat: f=-1 | | f=0 |\n anim_hat: i=RED\n anim_tie: i=RED\n\
                  leaf: i=RED x=1 | | x=11 |\n leaf: i=RED x=2 | | x=12 |";
    project.write("Plant.reanim.compiled", animation(layers));
    project.write("red.png", png(4, 4, RED));
    let options = r#"looks={"bare": "-HAT, -anim_leaf#1"}
        layers/leave_out=PackedStringArray("TIE")
        extra_clips={"again": "EA?"}
        clips/anim_walk/fps=5.0"#;
    project.set_options("Plant.reanim.compiled", options);
    let graph = r#"scene = "Plant.reanim.compiled"
        start = "a"
        states.a = { clip = "WALK" }
        clips.anim_walk = { triggers = [{ at = 0.5, event = "step" }] }
        layers = [{ clip = "ANIM_EAT", mask = ["LEAF#1", "hat"] }]"#;
    project.write("plant.behavior", graph);
    project.import().expect_clean();
    project.godot().case(&case("spellings")).expect_clean();
}
