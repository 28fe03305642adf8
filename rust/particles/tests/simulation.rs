//! Values worked out by hand from the rules in docs/effects.md.

use particles::simulation::{Look, System};
use particles::{Effect, read};

/// What is shown at `tick`, the newest first.
fn looks(settings: &str, tick: u32) -> Vec<Look> {
    let text = format!("<Emitter>{settings}</Emitter>");
    let Effect::System(emitters) = read(text.as_bytes(), &Default::default()).unwrap().effect
    else {
        panic!()
    };
    let (mut system, mut looks) = (System::new(&emitters, 1).unwrap(), Vec::new());
    (0..tick).for_each(|_| system.step().unwrap());
    system.each_shown(|shown| looks.push(shown.look));
    looks
}

const ONE: &str = "<SpawnMinActive>1</SpawnMinActive>";

#[test]
fn spawning_follows_the_rate_and_the_limits() {
    let rate = "<SpawnRate>25</SpawnRate>";
    assert_eq!([2, 3, 19, 99, 100].map(|tick| looks(rate, tick).len()), [0, 1, 5, 25, 0]);
    assert_eq!(looks(&format!("{rate}<SpawnMaxActive>3.9</SpawnMaxActive>"), 50).len(), 3);
    let brief = "<ParticleDuration>10</ParticleDuration><SystemLoops>1</SystemLoops><SpawnMaxLaunched>2</SpawnMaxLaunched>";
    assert_eq!([19, 20].map(|tick| looks(&format!("{ONE}{brief}"), tick).len()), [1, 0]);
}

#[test]
fn ninety_degrees_is_right_and_gravity_comes_before_the_move() {
    let throw = "<LaunchAngle>90</LaunchAngle><LaunchSpeed>200</LaunchSpeed>\
        <Field><FieldType>Acceleration</FieldType><Y>100</Y></Field>";
    let position = looks(&format!("{ONE}{throw}"), 3)[0].position;
    assert!(position.abs_diff_eq([8.0, 10.0].into(), 1e-4), "{position}");
}

#[test]
fn brightness_leaves_alpha_alone() {
    let paint = "<SystemBrightness>.5</SystemBrightness><ParticleAlpha>.5</ParticleAlpha><ParticleRed>4</ParticleRed>";
    assert_eq!(looks(&format!("{ONE}{paint}"), 0)[0].colour.to_array(), [2.0, 0.5, 0.5, 0.5]);
}
