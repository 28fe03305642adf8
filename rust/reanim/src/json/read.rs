use popcap::limits::{at_most, check_string};
use popcap::{Cause, Notes, PictureNumbers, Result, quoted};
use serde::Deserialize;

use crate::{Flavour, Options, RawFrame, RawLayer, RawReanim, limits};

/// Aliases are Twinning's names.
#[derive(Deserialize)]
struct File {
    #[serde(rename = "doScale", alias = "do_scale")]
    scale: Option<i16>,
    #[serde(alias = "frame_rate")]
    fps: Option<f32>,
    tracks: Option<Vec<Track>>,
    /// Twinning's name for `tracks`. It is no alias, as it tells the flavour.
    track: Option<Vec<Track>>,
}

#[derive(Deserialize)]
struct Track {
    name: Option<String>,
    #[serde(alias = "transform")]
    transforms: Option<Vec<Transform>>,
}

#[derive(Deserialize)]
struct Transform {
    x: Option<f32>,
    y: Option<f32>,
    kx: Option<f32>,
    ky: Option<f32>,
    sx: Option<f32>,
    sy: Option<f32>,
    f: Option<f32>,
    a: Option<f32>,
    #[serde(alias = "image")]
    i: Option<Picture>,
    font: Option<Box<str>>,
    text: Option<Box<str>>,
    bm: Option<Box<str>>,
    // Twinning gives these to every frame of a TV file.
    image_path: Option<Box<str>>,
    image_another: Option<Box<str>>,
    image_path_another: Option<Box<str>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a picture's id or number")]
enum Picture {
    Id(Box<str>),
    Number(i32),
}

pub(crate) fn read(
    text: &str,
    options: &Options,
    notes: &mut Notes,
) -> Result<(RawReanim, Flavour)> {
    // Each object, or list standing for one, takes far more memory than its two bytes.
    let objects = text.bytes().filter(|byte| b"{[".contains(byte)).count();
    at_most(limits::LAYER_FRAMES + 4 * limits::LAYERS, objects, "objects")?;
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = serde_ignored::deserialize(&mut parser, |path| {
        if let serde_ignored::Path::Map { key, .. } = path {
            notes.add(Cause::Ignored(format!("the unknown field {}", quoted(&key))), |note| note);
        }
    });
    let file: File = (parsed.and_then(|file| parser.end().map(|()| file)))
        .map_err(|error| Cause::Syntax(error.to_string()))?;

    let flavour = if file.track.is_some() { Flavour::Twinning } else { Flavour::Json };
    let tracks = file.track.or(file.tracks).ok_or(Cause::NotA("an animation with \"tracks\""))?;
    let layers = tracks.into_iter().map(|track| layer(track, options, notes));
    let (fps, xnb_scale) =
        (file.fps.unwrap_or(RawReanim::DEFAULT_FPS), file.scale.unwrap_or(0) as u8);
    Ok((RawReanim { fps, layers: layers.collect::<Result<_>>()?, xnb_scale }, flavour))
}

fn layer(track: Track, options: &Options, notes: &mut Notes) -> Result<RawLayer> {
    let name = track.name.unwrap_or_default();
    check_string(&name)?;
    let placed = |(index, transform)| {
        frame(transform, options, notes).map_err(|error| error.in_layer(&name).in_frame(index))
    };
    let frames = track.transforms.unwrap_or_default().into_iter().enumerate().map(placed);
    Ok(RawLayer { frames: frames.collect::<Result<_>>()?, name })
}

fn frame(transform: Transform, options: &Options, notes: &mut Notes) -> Result<RawFrame> {
    let Transform { x, y, kx, ky, sx, sy, f, a, i, font, text, bm, .. } = transform;
    let extras = [transform.image_path, transform.image_another, transform.image_path_another];
    if extras.iter().flatten().any(|extra| !extra.is_empty()) {
        notes.add(Cause::Ignored(RawFrame::TV_EXTRAS.into()), |note| note);
    }
    let id = match i {
        Some(Picture::Number(number)) => {
            PictureNumbers::id(options.picture_numbers.as_ref(), number)?.map(|id| (*id).into())
        }
        Some(Picture::Id(id)) => Some(id),
        None => None,
    };
    let mut frame = RawFrame { numbers: [x, y, kx, ky, sx, sy, f, a], ..RawFrame::default() };
    for (field, word) in [id, font, text, bm].iter().enumerate() {
        let word = word.as_deref().unwrap_or_default();
        check_string(word)?;
        frame.set_word(field, word);
    }
    Ok(frame)
}
