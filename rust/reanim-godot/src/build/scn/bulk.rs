//! The bodies of the animations and images that Godot saved empty.

use anyhow::Result;
use reanim_bake::baked::Baked;
use reanim_bake::scene::{Scene, Track, TrackKey, Value};

use super::container::Container;
use super::variant::{Stored, body};

pub fn fill(file: &mut Container, scene: &Scene) -> Result<()> {
    let indices = |kind: &str, count: usize| -> Result<Vec<_>> {
        (0..count).map(|index| file.index_of(&format!("{kind}_{index}"))).collect()
    };
    let (pictures, cues) =
        (indices("picture", scene.atlas.regions.len())?, indices("cue", scene.cues.len())?);
    let stored = |value: Value| match value {
        Value::Number(number) => Stored::Float(number),
        Value::Pair(pair) => Stored::Vector2(pair),
        Value::Opacity(alpha) => Stored::Colour([1.0, 1.0, 1.0, alpha]),
        Value::Picture(index) => Stored::Resource(pictures[index]),
        Value::Shown(shown) => Stored::Int(shown.into()),
        Value::Flag(flag) => Stored::Bool(flag),
        Value::Cue(index) => Stored::Resource(cues[index]),
    };

    let rest =
        |track: &Track| keys(&[TrackKey { time: 0.0, value: track.rest, hold: false }], stored);
    animation(file, "reset", vec![("length", Stored::Float(0.001))], &scene.tracks, rest)?;
    for (index, clip) in scene.clips.iter().enumerate() {
        let properties = vec![
            ("resource_name", Stored::Text(&clip.name)),
            ("length", Stored::Float(clip.seconds())),
            ("loop_mode", Stored::Int(clip.looped.into())),
            ("step", Stored::Float(clip.seconds() / (clip.span.count().max(2) - 1) as f32)),
        ];
        animation(file, &format!("clip_{index}"), properties, &scene.tracks, |track| {
            keys(&track.keys[index], stored)
        })?;
    }

    for (index, page) in scene.atlas.pages.iter().enumerate().filter(|_| !scene.has_mipmaps) {
        image(file, &format!("page_{index}"), page.width(), "RGBA8", page.height(), page)?;
    }
    if let Some(Baked { table, .. }) = &scene.baked {
        let height = (table.len() / Baked::TABLE_WIDTH) as u32;
        image(
            file,
            "table",
            Baked::TABLE_WIDTH as u32,
            "RGBAFloat",
            height,
            bytemuck::cast_slice(table),
        )?;
    }
    Ok(())
}

fn keys<'a>(keys: &[TrackKey], stored: impl Fn(Value) -> Stored<'a>) -> Stored<'a> {
    Stored::Dictionary(vec![
        ("times", Stored::Floats(keys.iter().map(|key| key.time).collect())),
        (
            "transitions",
            Stored::Floats(keys.iter().map(|key| if key.hold { 0.0 } else { 1.0 }).collect()),
        ),
        ("update", Stored::Int(keys[0].value.is_discrete().into())),
        ("values", Stored::Array(keys.iter().map(|key| stored(key.value)).collect())),
    ])
}

fn animation<'a>(
    file: &mut Container,
    id: &str,
    own: Vec<(&str, Stored<'a>)>,
    tracks: &[Track],
    keys: impl Fn(&Track) -> Stored<'a>,
) -> Result<()> {
    let mut properties: Vec<_> =
        own.into_iter().map(|(name, value)| (file.name(name), value)).collect();
    for (index, track) in tracks.iter().enumerate() {
        let mut names: Vec<_> = track.path.split(':').map(|name| file.name(name)).collect();
        let subnames = names.split_off(1);
        let fields = [
            ("type", Stored::Text("value")),
            ("path", Stored::Path(names, subnames)),
            // The game never interpolates from the last frame to the first.
            ("loop_wrap", Stored::Bool(false)),
            ("keys", keys(track)),
        ];
        properties.extend(
            fields.map(|(field, value)| (file.name(&format!("tracks/{index}/{field}")), value)),
        );
    }
    let index = file.index_of(id)?;
    file.bodies[index] = body("Animation", &properties).into();
    Ok(())
}

fn image(
    file: &mut Container,
    texture: &str,
    width: u32,
    format: &str,
    height: u32,
    pixels: &[u8],
) -> Result<()> {
    let data = Stored::Dictionary(vec![
        ("width", Stored::Int(width)),
        ("height", Stored::Int(height)),
        ("format", Stored::Text(format)),
        ("mipmaps", Stored::Bool(false)),
        ("data", Stored::Bytes(pixels)),
    ]);
    // A texture's image is saved just before it.
    let index = file.index_of(texture)? - 1;
    file.bodies[index] = body("Image", &[(file.name("data"), data)]).into();
    Ok(())
}
