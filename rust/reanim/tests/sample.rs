//! The rules of playback, each with numbers worked out by hand.

use reanim::{Options, Pose, Reanim, Span};

fn layer(frames: &str) -> Reanim {
    let text = format!("<track><t>{}</t></track>", frames.replace('|', "</t><t>"));
    Reanim::check(&reanim::read(text.as_bytes(), &Options::default()).unwrap().reanim).unwrap()
}

fn at(file: &Reanim, first: usize, last: usize, phase: f64) -> Pose<'_> {
    file.sample(Span { first, last }, phase).next().unwrap()
}

#[test]
fn phase_spreads_over_the_intervals_and_never_leaves_the_clip() {
    let file = layer("<x>99</x>|<x>0</x>|<x>10</x>|<x>30</x>|<x>99</x>");
    let xs = [-1.0, 0.0, 0.25, 0.5, 0.75, 1.0, 7.0].map(|phase| at(&file, 1, 3, phase).position[0]);
    assert_eq!(xs, [0.0, 0.0, 5.0, 10.0, 20.0, 30.0, 30.0]);
    assert_eq!(at(&file, 2, 2, 0.5).position[0], 10.0, "a clip of one frame");
}

#[test]
fn numbers_interpolate_as_they_are_and_alpha_is_clamped_afterwards() {
    let file = layer("<kx>350</kx><sx>1</sx><a>3</a>|<kx>10</kx><sx>-1</sx><a>-1</a>");
    let half = at(&file, 0, 1, 0.5);
    assert_eq!((half.angles[0], half.scale[0], half.alpha), (180.0, 0.0, 1.0));
    assert_eq!([0.625, 1.0].map(|phase| at(&file, 0, 1, phase).alpha), [0.5, 0.0]);
}

#[test]
fn a_part_goes_before_a_blank_frame_and_comes_back_on_its_own() {
    let file = layer("|<f>-1</f>|<f>0</f>");
    let shown = [0.0, 0.001, 0.5, 0.999, 1.0].map(|phase| at(&file, 0, 2, phase).is_shown);
    assert_eq!(shown, [true, false, false, false, true]);
    assert!(at(&file, 0, 0, 1.0).is_shown, "the blank frame is outside this clip");
}

#[test]
fn pictures_step_and_a_short_layer_holds() {
    let file = layer("<i>A</i>|<i>B</i><x>4</x>");
    let image = |phase| at(&file, 0, 1, phase).frame.image.as_deref();
    assert_eq!([image(0.99), image(1.0)], [Some("A"), Some("B")]);
    assert_eq!(at(&file, 0, 9, 0.5).position, [4.0, 0.0]);
}

#[test]
fn the_axes_turn_separately() {
    let file = layer("<x>1</x><kx>90</kx><ky>0</ky><sx>2</sx><sy>3</sy>");
    let corners = at(&file, 0, 0, 0.0).corners([10.0, 1.0]).map(|point| point.map(f32::round));
    assert_eq!(corners, [[1.0, 0.0], [1.0, 20.0], [1.0, 3.0], [1.0, 23.0]]);
}
