//! Clips that share frames.

use glam::{Affine2, Vec2};
use reanim::{Reanim, Span};
use reanim_rig::{Clip, ClipOrigin, Note, Part, PartOrigin, Picture, Sample, Samples, compile};

/// `all` has the four frames, and `middle` the second and third.
const FILE: &str = "<fps>10</fps><track><name>anim_all</name><t/><t/><t/><t/></track>\
    <track><name>anim_middle</name><t><f>-1</f></t><t><f>0</f></t><t/><t><f>-1</f></t></track>\
    <track><name>dot</name><t/><t/><t/><t/></track>";

/// From each clip's x at each frame, to the file's, and the notes.
fn compiled(all: &[f32], middle: &[f32]) -> (Vec<f32>, Vec<Note>) {
    let original =
        Reanim::check(&reanim::read(FILE.as_bytes(), &Default::default()).unwrap().reanim).unwrap();
    let sample = |&x: &f32| {
        let transform = Affine2::from_translation(Vec2::X * x);
        vec![Sample {
            transform,
            turns: Vec2::ZERO,
            alpha: 1.0,
            is_visible: true,
            is_additive: false,
            picture: Picture::Never,
        }]
    };
    let clip = |name: &str, marker, [first, last]: [usize; 2], places: &[f32]| Clip {
        name: name.into(),
        origin: Some(ClipOrigin {
            span: Span { first, last },
            marker: Some(marker),
            is_renamed: false,
        }),
        frames: places.iter().map(sample).collect(),
    };
    let clips = vec![clip("all", 0, [0, 3], all), clip("middle", 1, [1, 2], middle)];
    let parts =
        vec![Part { name: "dot".into(), origin: Some(PartOrigin { layer: 2, is_renamed: false }) }];
    let result =
        compile(&Samples { fps: 10.0, parts, clips, columns: Default::default() }, Some(&original))
            .unwrap();
    let file = Reanim::check(&result.reanim).unwrap();
    (file.layer("dot").unwrap().frames.iter().map(|frame| frame.x).collect(), result.notes)
}

#[test]
fn an_edit_is_noted_only_where_it_reaches_another_clip() {
    assert_eq!(compiled(&[5.0, 0.0, 0.0, 0.0], &[0.0; 2]), (vec![5.0, 0.0, 0.0, 0.0], vec![]));
    assert_eq!(compiled(&[5.0; 4], &[5.0; 2]), (vec![5.0; 4], vec![]));
    let (places, notes) = compiled(&[0.0; 4], &[0.0, 5.0]);
    assert_eq!(places, [0.0, 0.0, 5.0, 0.0]);
    assert!(matches!(&notes[..], [Note::SharedEdit { other, seconds: 0.1, .. }] if other == "all"));
}

#[test]
fn the_shorter_clip_wins_a_conflict() {
    let (places, notes) = compiled(&[0.0, 3.0, 0.0, 0.0], &[5.0, 0.0]);
    assert_eq!(places, [0.0, 5.0, 0.0, 0.0]);
    assert!(
        notes.iter().any(|note| matches!(note, Note::Conflict { clip, .. } if clip == "middle"))
    );
}

#[test]
fn a_longer_clip_lengthens_the_one_around_it_and_a_shorter_one_does_not() {
    let (places, notes) = compiled(&[0.0, 0.0, 0.0, 7.0], &[0.0; 3]);
    assert_eq!(places, [0.0, 0.0, 0.0, 0.0, 7.0]);
    assert!(matches!(&notes[..], [Note::SharedLength { other, .. }] if other == "all"));
    assert_eq!(compiled(&[0.0; 4], &[0.0]), (vec![0.0; 4], vec![]));
}
