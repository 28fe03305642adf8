//! ResoddedFramework's layout: the fields one after another, with no header and no junk.

use byteorder::{ByteOrder, LittleEndian};
use popcap::append::string;
use popcap::{Encoding, Result};

use crate::{RawFrame, RawLayer, RawReanim, limits};

type Cursor<'a> = popcap::Cursor<'a, LittleEndian>;

const WORDS: [usize; 3] = [RawFrame::IMAGE, RawFrame::FONT, RawFrame::TEXT];

pub(super) fn read(body: &[u8], encoding: Encoding) -> Result<RawReanim> {
    let mut cursor = Cursor::at(body, 0);
    let layer_count = cursor.count(limits::LAYERS, "layers")?;
    let mut layers = Vec::new();
    for _ in 0..layer_count {
        let name = cursor.string(encoding)?.into_owned();
        layers.push(RawLayer::read(name, layer_count, &mut cursor, |at| frame(at, encoding))?);
    }
    Ok(RawReanim { fps: cursor.f32("the rate")?, layers, xnb_scale: 0 })
}

fn frame(cursor: &mut Cursor, encoding: Encoding) -> Result<RawFrame> {
    let mut numbers = [0.0; 8];
    LittleEndian::read_f32_into(cursor.take(32, "a frame")?, &mut numbers);
    let mut frame = RawFrame { numbers: numbers.map(Some), ..RawFrame::default() };
    for field in WORDS {
        frame.set_word(field, &cursor.string(encoding)?);
    }
    Ok(frame)
}

pub(super) fn write(reanim: &RawReanim, encoding: Encoding) -> Result<Vec<u8>> {
    let mut out = (reanim.layers.len() as u32).to_le_bytes().to_vec();
    for layer in &reanim.layers {
        let mut write_layer = || {
            string::<LittleEndian>(&mut out, &layer.name, encoding)?;
            out.extend((layer.frames.len() as u32).to_le_bytes());
            layer.frames.iter().try_for_each(|frame| {
                out.extend(frame.numbers_or_unset().map(f32::to_le_bytes).as_flattened());
                let mut word =
                    |field| string::<LittleEndian>(&mut out, frame.word(field), encoding);
                WORDS.into_iter().try_for_each(&mut word)
            })
        };
        write_layer().map_err(|error| error.in_layer(&layer.name))?;
    }
    out.extend(reanim.fps.to_le_bytes());
    Ok(out)
}
