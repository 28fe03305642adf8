//! Tracks and tables, read as Godot and the shaders read them, against `Reanim::sample`.

use std::f32::consts::TAU;

use game_folder::{Index, Inputs};
use image::{Rgba, RgbaImage};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use reanim::{Flavour, Options, RawFrame, RawLayer, RawReanim};
use reanim_bake::character::{Character, PictureId, Resolved, Source, resolve};
use reanim_bake::layout::{Layout, TrackKey, Value, lay_out};
use reanim_bake::presets::Presets;
use reanim_bake::{Settings, Warning};

const FRAMES: usize = 9;
const ORIGIN: [f32; 2] = [7.0, -3.0];

fn animation() -> impl Strategy<Value = RawReanim> {
    let number = |range: std::ops::Range<f32>| weighted(0.5, range);
    let blank = weighted(0.4, prop_oneof![Just(-1.0_f32), Just(0.0)]);
    let (place, angle, scale) = (-99.0..99.0, -720.0..720.0, -2.0..2.0);
    let pairs = [place, angle, scale].map(|range| [number(range.clone()), number(range)]);
    let frame = (pairs, blank, number(-1.0..2.0), "||A|B").prop_map(|(pairs, f, a, image)| {
        let [[x, y], [kx, ky], [sx, sy]] = pairs;
        let mut frame = RawFrame { numbers: [x, y, kx, ky, sx, sy, f, a], ..RawFrame::default() };
        frame.set_word(RawFrame::IMAGE, &image);
        frame
    });
    let layer = vec(frame, FRAMES).prop_map(|frames| RawLayer { name: "part".into(), frames });
    (1.0_f32..60.0, vec(layer, 1..4)).prop_map(|(fps, layers)| RawReanim {
        fps,
        layers,
        xnb_scale: 0,
    })
}

fn bake(
    file: &RawReanim,
    pictures: &[(&str, u32)],
    settings: &Settings,
) -> (Character, Layout, Vec<Warning>) {
    let folder = tempfile::tempdir().unwrap();
    for &(name, side) in pictures {
        let picture = RgbaImage::from_pixel(side, side, Rgba([255; 4]));
        picture.save(folder.path().join(name)).unwrap();
    }
    let index = Index::scan(folder.path());
    let inputs = Inputs::new(&index, "File.reanim", &settings.search());
    let bytes = reanim::write(file, Flavour::Pc, &Options::default()).unwrap();
    let source = Source::read(&bytes, settings, Presets::default(), &inputs).unwrap();
    let Resolved { mut character, mut warnings, .. } = resolve(source, &inputs).unwrap();
    let layout = lay_out(&mut character, settings, &mut warnings);
    (character, layout, warnings)
}

fn bake_clips(file: &RawReanim, baked: bool) -> (Character, Layout) {
    let clips = [("early", "0-4"), ("late", "3-8"), ("still", "2-2")];
    let extra_clips = clips.map(|(name, range)| (name.into(), range.into())).into();
    let settings = Settings { baked, origin: ORIGIN, extra_clips, ..Settings::default() };
    let (character, layout, _) = bake(file, &[("a.png", 2), ("b.png", 3)], &settings);
    (character, layout)
}

/// As an AnimationPlayer reads a value track.
fn value_at(keys: &[TrackKey], time: f32) -> Value {
    let index = keys.partition_point(|key| key.time <= time).max(1) - 1;
    let (key, Some(next)) = (keys[index], keys.get(index + 1).filter(|_| !keys[index].hold)) else {
        return keys[index].value;
    };
    let mix = |from: f32, to: f32| from + (to - from) * (time - key.time) / (next.time - key.time);
    match (key.value, next.value) {
        (Value::Number(from), Value::Number(to)) => Value::Number(mix(from, to)),
        (Value::Opacity(from), Value::Opacity(to)) => Value::Opacity(mix(from, to)),
        (Value::Pair(from), Value::Pair(to)) => Value::Pair([0, 1].map(|i| mix(from[i], to[i]))),
        _ => key.value,
    }
}

/// From its track, or else as the node is stored.
fn property(layout: &Layout, node: &str, name: &str, clip: usize, time: f32) -> Option<Value> {
    let track = layout.tracks.iter().find(|track| track.path == format!("{node}:{name}"));
    let stored = &layout.nodes.iter().find(|known| known.name == node)?.properties;
    let stored = stored.iter().find(|(known, _)| *known == name).map(|(_, value)| *value);
    track.map(|track| value_at(&track.keys[clip], time)).or(stored)
}

/// x, y, the two angles in radians, the two scales and alpha, and the picture.
type Part = ([f32; 7], PictureId);

fn from_sprites(layout: &Layout, node: &str, clip: usize, time: f32) -> Option<Part> {
    let get = |name| property(layout, node, name, clip, time);
    let names =
        ["position", "rotation", "skew", "scale", "self_modulate", "texture", "visibility_layer"];
    use Value::{Number, Opacity, Pair, Picture, Shown};
    match names.map(get).map(|value| value.unwrap_or(Shown(false))) {
        [
            Pair([x, y]),
            Number(turn),
            Number(skew),
            Pair([sx, sy]),
            Opacity(alpha),
            Picture(picture),
            Shown(true),
        ] => Some(([x, y, turn, turn + skew, sx, sy, alpha], picture)),
        _ => None,
    }
}

/// As `pose.gd` and the shaders read the key table, at the frame that the Baked track gives.
fn from_table(
    layout: &Layout,
    layer: usize,
    layer_count: usize,
    clip: usize,
    time: f32,
) -> Option<Part> {
    let Value::Number(frame) = value_at(&layout.tracks[0].keys[clip], time) else { panic!() };
    let row = (frame + 0.002) as usize;
    let between = (frame - row as f32).max(0.0);
    let entry = |row: usize| layout.key_table[(row * layer_count + layer) * 2..][..2].concat();
    let (here, next) = (entry(row), entry(row + 1));
    let mut numbers: [f32; 7] = std::array::from_fn(|i| here[i] + (next[i] - here[i]) * between);
    numbers[6] = numbers[6].clamp(0.0, 1.0);
    let has_gone = between > 0.002 && here[7].fract() >= 0.5;
    (here[7] >= 1.0 && !has_gone).then(|| (numbers, PictureId(here[7] as usize - 1)))
}

fn assert_agrees(
    character: &Character,
    between: f64,
    read: impl Fn(usize, usize, f32) -> Option<Part>,
) {
    for (index, clip) in character.clips.iter().enumerate() {
        let intervals = clip.span.count().max(2) - 1;
        let positions = (0..intervals).flat_map(|frame| [frame as f64, frame as f64 + between]);
        for position in positions.chain([intervals as f64]) {
            let phase = position / intervals as f64;
            // A phase cannot name most frames exactly.
            let exact = clip.span.first as f64 + position.min(clip.span.count() as f64 - 1.0);
            for (layer, pose) in character.reanim.sample(clip.span, phase).enumerate() {
                let on_frame = character.reanim.layers[layer].pose_at(exact);
                let pose = if position.fract() == 0.0 { on_frame } else { pose };
                let seen = read(layer, index, phase as f32 * clip.seconds());
                let place =
                    format!("layer {layer}, {} at {position}: {seen:?}, not {pose:?}", clip.name);
                let picture = character.pictures.of(pose.frame).filter(|_| pose.is_shown);
                assert_eq!(seen.map(|part| part.1), picture, "{place}");
                let Some((numbers, _)) = seen else { continue };
                let position = [0, 1].map(|axis| pose.position[axis] - ORIGIN[axis]);
                let expected =
                    [&position[..], &pose.angles.map(f32::to_radians), &pose.scale, &[pose.alpha]]
                        .concat();
                for (field, (seen, expected)) in numbers.into_iter().zip(expected).enumerate() {
                    let whole_turns = if matches!(field, 2 | 3) {
                        ((seen - expected) / TAU).round()
                    } else {
                        0.0
                    };
                    assert!((seen - expected - whole_turns * TAU).abs() < 0.005, "{place}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_tracks_of_sprites_play_as_the_game_does(file in animation(), between in 0.05..0.95) {
        let (character, layout) = bake_clips(&file, false);
        assert_agrees(&character, between, |layer, clip, time| from_sprites(&layout, &character.layers[layer].node, clip, time));
    }

    #[test]
    fn the_table_plays_as_the_game_does(file in animation(), between in 0.05..0.95) {
        let (character, layout) = bake_clips(&file, true);
        assert_agrees(&character, between, |layer, clip, time| from_table(&layout, layer, file.layers.len(), clip, time));
    }
}

#[test]
fn the_pictures_past_the_pixel_limit_are_the_last_by_name() {
    let names = ["a.png", "b.png", "c.png", "d.png", "e.png", "f.png"];
    let mut frames = vec![RawFrame::default(); names.len()];
    frames
        .iter_mut()
        .zip(names)
        .for_each(|(frame, name)| frame.set_word(RawFrame::IMAGE, &name[..1]));
    let file =
        RawReanim { fps: 1.0, layers: vec![RawLayer { name: "a".into(), frames }], xnb_scale: 0 };
    let pictures: Vec<_> = names.into_iter().zip([4096, 4096, 4096, 3000, 3000, 8]).collect();
    let (character, _, warnings) = bake(&file, &pictures, &Settings::default());
    assert_eq!(Vec::from_iter(character.pictures.by_name().into_keys()), ["A", "B", "C", "D", "F"]);
    assert!(warnings.len() == 1 && warnings[0].to_string().contains("e.png: 68331648 pixels"));
}
