use std::borrow::Cow;

use byteorder::{ByteOrder, LittleEndian};

use super::layout::{Layout, TailField};
use super::{UNSET, wrapper};
use crate::cursor::Cursor;
use crate::{RawFrame, RawLayer, RawReanim, Result, limits};

pub fn read(bytes: &[u8]) -> Result<RawReanim> {
    read_body::<LittleEndian>(&wrapper::unwrap(bytes)?, &Layout::PC)
}

fn read_body<Order: ByteOrder>(body: &[u8], layout: &Layout) -> Result<RawReanim> {
    let mut cursor = Cursor::<Order>::at(body, layout.layer_count_at);
    let layer_count = cursor.count(limits::LAYERS, "layers")?;
    let fps = cursor.f32("the header")?;

    let mut frame_counts = Vec::new();
    for index in 0..layer_count {
        let offset = layout.header + index * layout.layer_record + layout.frame_count_at;
        let count = Cursor::<Order>::at(body, offset).count(limits::LAYER_FRAMES, "frames")?;
        limits::check_size(layer_count, count).map_err(|error| error.at_offset(offset))?;
        frame_counts.push(count);
    }

    cursor.offset = layout.header + layer_count * layout.layer_record;
    let mut layers = Vec::new();
    for count in frame_counts {
        let name = string(&mut cursor)?.into_owned();
        let frames = frames(&mut cursor, count, layout).map_err(|error| error.in_layer(&name))?;
        layers.push(RawLayer { name, frames });
    }
    Ok(RawReanim { fps, layers })
}

fn frames<Order: ByteOrder>(
    cursor: &mut Cursor<Order>,
    count: usize,
    layout: &Layout,
) -> Result<Vec<RawFrame>> {
    cursor.take(4, "the frame record size")?;
    let mut frames = Vec::new();
    for index in 0..count {
        let record =
            cursor.take(layout.frame_record, "a frame").map_err(|error| error.in_frame(index))?;
        let number = |field: usize| Some(Order::read_f32(&record[4 * field..]));
        let numbers = std::array::from_fn(|field| number(field).filter(|&value| value != UNSET));
        frames.push(RawFrame { numbers, ..RawFrame::default() });
    }
    for (index, frame) in frames.iter_mut().enumerate() {
        tail(cursor, frame, layout).map_err(|error| error.in_frame(index))?;
    }
    Ok(frames)
}

fn tail<Order: ByteOrder>(
    cursor: &mut Cursor<Order>,
    frame: &mut RawFrame,
    layout: &Layout,
) -> Result<()> {
    for field in layout.tail {
        match *field {
            TailField::Word(word) => frame.set_word(word, &string(cursor)?),
        }
    }
    Ok(())
}

fn string<'a, Order: ByteOrder>(cursor: &mut Cursor<'a, Order>) -> Result<Cow<'a, str>> {
    let length = cursor.count(limits::STRING_BYTES, "bytes in a string")?;
    cursor.take(length, "a string").map(String::from_utf8_lossy)
}
