//! `.xnb`: the Windows Phone game's content files.

use byteorder::{ByteOrder, LittleEndian};
use popcap::limits::{BYTES, STRING_BYTES, check_string};
use popcap::{Cause, Error, Result};

use crate::{RawFrame, RawLayer, RawReanim, limits};

type Cursor<'a> = popcap::Cursor<'a, LittleEndian>;

const MAGIC: &[u8] = b"XNBm\x05\x00";
const READERS: &[u8] = b"\x01\x1eSexy.TodLib.ReanimReader, LAWN\0\0\0\0\0\x01";
const UNSET: f32 = -99999.0;
/// Indices into [`RawFrame`]'s fields, in the order stored.
const WORDS: [usize; 3] = [RawFrame::FONT, RawFrame::IMAGE, RawFrame::TEXT];
const NUMBERS: [usize; 8] = [7, 6, 4, 5, 2, 3, 0, 1];
// The byte that starts a frame. Only a full one is followed by fields.
const FULL: u8 = 0;
const REPEAT: u8 = 1;
const EMPTY: u8 = 2;

pub(crate) fn read(bytes: &[u8]) -> Result<RawReanim> {
    let mut cursor = Cursor::at(bytes, MAGIC.len());
    let stated = cursor.count(BYTES, "bytes")?;
    if bytes.len() < stated {
        let cause = Cause::CutShort(format!("the {stated} bytes stated"));
        return Err(Error::new(cause).at_offset(bytes.len()));
    }
    if cursor.take(READERS.len(), "the header")? != READERS {
        return Err(
            Error::new(Cause::NotA("an animation, or it is a compressed XNA file")).at_offset(10)
        );
    }
    let xnb_scale = cursor.take(1, "the header")?[0];
    let fps = cursor.f32("the header")?;
    let layer_count = cursor.count(limits::LAYERS, "layers")?;
    let mut layers = Vec::new();
    for _ in 0..layer_count {
        let name = string(&mut cursor)?;
        layers.push(RawLayer::read(name, layer_count, &mut cursor, frame)?);
    }
    Ok(RawReanim { fps, layers, xnb_scale })
}

fn frame(cursor: &mut Cursor) -> Result<RawFrame> {
    let mut frame = RawFrame::default();
    match cursor.take(1, "a frame")?[0] {
        REPEAT | EMPTY => {}
        FULL => {
            for field in WORDS {
                frame.set_word(field, &string(cursor)?);
            }
            for field in NUMBERS {
                frame.numbers[field] = Some(cursor.f32("a frame")?).filter(|&value| value != UNSET);
            }
        }
        kind => {
            return Err(Error::new(Cause::bad_value("a frame's kind", kind, "0, 1 or 2"))
                .at_offset(cursor.offset - 1));
        }
    }
    Ok(frame)
}

fn string(cursor: &mut Cursor) -> Result<String> {
    let offset = cursor.offset;
    let units = cursor.count(STRING_BYTES, "letters in a string")?;
    let bytes = cursor.take(2 * units, "a string")?;
    let text = encoding_rs::UTF_16LE.decode_without_bom_handling_and_without_replacement(bytes);
    let text = text.ok_or_else(|| Error::new(Cause::NotUnicode).at_offset(offset))?;
    check_string(&text).map_err(|error| error.at_offset(offset))?;
    Ok(text.into_owned())
}

pub(crate) fn write(reanim: &RawReanim) -> Vec<u8> {
    let count = |count: usize| (count as u32).to_le_bytes();
    let string = |out: &mut Vec<u8>, text: &str| {
        out.extend(count(text.encode_utf16().count()));
        out.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    };
    let mut out =
        [MAGIC, &[0; 4], READERS, &[reanim.xnb_scale], &reanim.fps.to_le_bytes()].concat();
    out.extend(count(reanim.layers.len()));
    for layer in &reanim.layers {
        string(&mut out, &layer.name);
        out.extend(count(layer.frames.len()));
        for (index, frame) in layer.frames.iter().enumerate() {
            if index > 0 && *frame == RawFrame::default() {
                out.push(REPEAT);
                continue;
            }
            out.push(FULL);
            WORDS.into_iter().for_each(|field| string(&mut out, frame.word(field)));
            out.extend(
                NUMBERS
                    .into_iter()
                    .flat_map(|field| frame.numbers[field].unwrap_or(UNSET).to_le_bytes()),
            );
        }
    }
    let size = out.len() as u32;
    LittleEndian::write_u32(&mut out[MAGIC.len()..], size);
    out
}
