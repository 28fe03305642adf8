//! `.reanim.json`, in PopStudio's shape and in Twinning's.

use serde::{Deserialize, Serialize};

use crate::flavour::Notes;
use crate::{Error, Flavour, PictureNumbers, RawFrame, RawLayer, RawReanim, Result, limits};

/// Each shape fills its own fields.
#[serde_with::skip_serializing_none]
#[derive(Default, Serialize, Deserialize)]
struct File {
    #[serde(rename = "doScale", alias = "do_scale")]
    scale: Option<i16>,
    fps: Option<f32>,
    frame_rate: Option<f32>,
    tracks: Option<Vec<Track>>,
    track: Option<Vec<Track>>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Track {
    name: Option<String>,
    transforms: Option<Vec<Transform>>,
    transform: Option<Vec<Transform>>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Transform {
    x: Option<f32>,
    y: Option<f32>,
    kx: Option<f32>,
    ky: Option<f32>,
    sx: Option<f32>,
    sy: Option<f32>,
    f: Option<f32>,
    a: Option<f32>,
    i: Option<Picture>,
    image: Option<Picture>,
    font: Option<Box<str>>,
    text: Option<Box<str>>,
    bm: Option<Box<str>>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a picture's id or number")]
enum Picture {
    Id(Box<str>),
    Number(i32),
}

pub(crate) fn read(
    text: &str,
    numbers: Option<&PictureNumbers>,
    notes: &mut Notes,
) -> Result<(RawReanim, Flavour)> {
    // Each object, or list standing for one, takes far more memory than its two bytes.
    let objects = text.bytes().filter(|byte| b"{[".contains(byte)).count();
    limits::at_most(limits::LAYER_FRAMES + 4 * limits::LAYERS, objects, "objects")?;
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = serde_ignored::deserialize(&mut parser, |path| {
        if let serde_ignored::Path::Map { key, .. } = path {
            notes.add(format!("the unknown field {key:.40?} is ignored"), |note| note);
        }
    });
    let file: File = parsed.and_then(|file| parser.end().map(|()| file)).map_err(Error::new)?;

    let flavour = if file.track.is_some() { Flavour::Twinning } else { Flavour::Json };
    let tracks = file.track.or(file.tracks);
    let tracks =
        tracks.ok_or_else(|| Error::new("it has no \"tracks\", so it is not an animation"))?;
    let layers = tracks.into_iter().map(|track| layer(track, numbers)).collect::<Result<_>>()?;
    let (fps, xnb_scale) =
        (file.fps.or(file.frame_rate).unwrap_or(12.0), file.scale.unwrap_or(0) as u8);
    Ok((RawReanim { fps, layers, xnb_scale }, flavour))
}

fn layer(track: Track, numbers: Option<&PictureNumbers>) -> Result<RawLayer> {
    let checked =
        |text: &str| limits::at_most(limits::STRING_BYTES, text.len(), "bytes in a string");
    let name = track.name.unwrap_or_default();
    checked(&name)?;
    let frame = |Transform { x, y, kx, ky, sx, sy, f, a, i, image, font, text, bm }| {
        let mut frame = RawFrame { numbers: [x, y, kx, ky, sx, sy, f, a], ..RawFrame::default() };
        let id = match i.or(image) {
            Some(Picture::Number(number)) => {
                PictureNumbers::id(numbers, number)?.map(|id| (*id).into())
            }
            Some(Picture::Id(id)) => Some(id),
            None => None,
        };
        for (field, word) in [id, font, text, bm].iter().enumerate() {
            let word = word.as_deref().unwrap_or_default();
            checked(word)?;
            frame.set_word(field, word);
        }
        Ok(frame)
    };
    let frames = track.transforms.or(track.transform).unwrap_or_default().into_iter().map(frame);
    let placed =
        |(index, frame): (usize, Result<_>)| frame.map_err(|e| e.in_layer(&name).in_frame(index));
    Ok(RawLayer { frames: frames.enumerate().map(placed).collect::<Result<_>>()?, name })
}

pub(crate) fn write(reanim: &RawReanim, flavour: Flavour) -> Result<Vec<u8>> {
    fn either<T>(flavour: Flavour, value: Option<T>) -> (Option<T>, Option<T>) {
        if flavour == Flavour::Twinning { (None, value) } else { (value, None) }
    }
    let frame = |frame: &RawFrame| {
        let [x, y, kx, ky, sx, sy, f, a] = frame.numbers;
        let [id, font, text, bm] =
            frame.words.each_ref().map(|word| word.as_deref().map(Box::from));
        let (i, image) = either(flavour, id.map(Picture::Id));
        Transform { x, y, kx, ky, sx, sy, f, a, i, image, font, text, bm }
    };
    let layer = |layer: &RawLayer| {
        let (transforms, transform) =
            either(flavour, Some(layer.frames.iter().map(frame).collect()));
        Track { name: Some(layer.name.clone()), transforms, transform }
    };
    let (tracks, track) = either(flavour, Some(reanim.layers.iter().map(layer).collect()));
    let (fps, frame_rate) = either(flavour, Some(reanim.fps));
    let scale = (reanim.xnb_scale != 0).then_some(reanim.xnb_scale.into());
    serde_json::to_vec_pretty(&File { scale, fps, frame_rate, tracks, track }).map_err(Error::new)
}
