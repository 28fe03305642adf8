use byteorder::{BigEndian, ByteOrder, LittleEndian};

use super::layout::{Layout, TailField};
use super::{UNSET, wrapper};
use crate::{PictureNumbers, RawFrame, RawReanim, Result};

/// The file as the game writes it, with zeros where the game leaves junk.
pub(crate) fn write(
    reanim: &RawReanim,
    layout: &Layout,
    numbers: Option<&PictureNumbers>,
) -> Result<Vec<u8>> {
    let write = if layout.big_endian { in_order::<BigEndian> } else { in_order::<LittleEndian> };
    write(reanim, layout, numbers)
}

fn in_order<Order: ByteOrder>(
    reanim: &RawReanim,
    layout: &Layout,
    table: Option<&PictureNumbers>,
) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    let header = record(&mut out, layout.header);
    Order::write_u32(header, layout.schema_hash);
    Order::write_u32(&mut header[layout.layer_count_at..], reanim.layers.len() as u32);
    Order::write_f32(&mut header[layout.layer_count_at + 4..], reanim.fps);
    Order::write_u32(&mut header[layout.header - 4..], layout.layer_record as u32);
    for layer in &reanim.layers {
        let record = record(&mut out, layout.layer_record);
        Order::write_u32(&mut record[layout.frame_count_at..], layer.frames.len() as u32);
    }
    for layer in &reanim.layers {
        string::<Order>(&mut out, &layer.name);
        Order::write_u32(record(&mut out, 4), layout.frame_record as u32);
        for frame in &layer.frames {
            let numbers = frame.numbers.map(|number| number.unwrap_or(UNSET));
            Order::write_f32_into(&numbers, &mut record(&mut out, layout.frame_record)[..32]);
        }
        for (index, frame) in layer.frames.iter().enumerate() {
            for field in layout.tail {
                match *field {
                    TailField::Word(word) => string::<Order>(&mut out, frame.word(word)),
                    TailField::Extra => string::<Order>(&mut out, ""),
                    TailField::PictureNumber => {
                        let number = PictureNumbers::number(table, frame.word(RawFrame::IMAGE));
                        let number = number.map_err(|e| e.in_layer(&layer.name).in_frame(index))?;
                        Order::write_i32(record(&mut out, 4), number);
                    }
                }
            }
        }
    }
    Ok(wrapper::wrap::<Order>(&out, layout.word))
}

/// Appends `size` zeros and returns them.
fn record(out: &mut Vec<u8>, size: usize) -> &mut [u8] {
    let start = out.len();
    out.resize(start + size, 0);
    &mut out[start..]
}

fn string<Order: ByteOrder>(out: &mut Vec<u8>, text: &str) {
    Order::write_u32(record(out, 4), text.len() as u32);
    out.extend_from_slice(text.as_bytes());
}
