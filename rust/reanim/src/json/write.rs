use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{RawFrame, RawReanim};

#[derive(Serialize)]
struct PopStudioFile<'a> {
    #[serde(rename = "doScale", skip_serializing_if = "Option::is_none")]
    scale: Option<u8>,
    fps: f32,
    tracks: Vec<PopStudioTrack<'a>>,
}

#[derive(Serialize)]
struct PopStudioTrack<'a> {
    name: &'a str,
    transforms: Vec<SetFields<'a>>,
}

#[derive(Serialize)]
struct TwinningFile<'a> {
    frame_rate: f32,
    track: Vec<TwinningTrack<'a>>,
}

#[derive(Serialize)]
struct TwinningTrack<'a> {
    name: &'a str,
    transform: Vec<EveryField<'a>>,
}

struct SetFields<'a>(&'a RawFrame);

/// Twinning's reader wants every key, in this order, and no other.
struct EveryField<'a>(&'a RawFrame);

impl Serialize for SetFields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, number) in RawFrame::NUMBERS.iter().zip(&self.0.numbers) {
            number.iter().try_for_each(|number| map.serialize_entry(name, number))?;
        }
        for (name, word) in RawFrame::WORDS.iter().zip(&self.0.words) {
            word.iter().try_for_each(|word| map.serialize_entry(name, &**word))?;
        }
        map.end()
    }
}

impl Serialize for EveryField<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, number) in RawFrame::NUMBERS.iter().zip(self.0.numbers_or_unset()) {
            map.serialize_entry(name, &number)?;
        }
        for (field, name) in ["image", "font", "text"].iter().enumerate() {
            map.serialize_entry(name, self.0.word(field))?;
        }
        map.end()
    }
}

pub(crate) fn write_popstudio(reanim: &RawReanim) -> Vec<u8> {
    let tracks = reanim.layers.iter().map(|layer| PopStudioTrack {
        name: &layer.name,
        transforms: layer.frames.iter().map(SetFields).collect(),
    });
    let scale = Some(reanim.xnb_scale).filter(|&scale| scale != 0);
    pretty(&PopStudioFile { scale, fps: reanim.fps, tracks: tracks.collect() })
}

pub(crate) fn write_twinning(reanim: &RawReanim) -> Vec<u8> {
    let tracks = reanim.layers.iter().map(|layer| TwinningTrack {
        name: &layer.name,
        transform: layer.frames.iter().map(EveryField).collect(),
    });
    pretty(&TwinningFile { frame_rate: reanim.fps, track: tracks.collect() })
}

fn pretty(file: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(file).expect("every key is a string")
}
