use byteorder::{BigEndian, ByteOrder, LittleEndian};
use popcap::append::{record, string};
use popcap::{PictureNumbers, Result, wrapper};

use super::layout::{Layout, TailField};
use crate::{Options, RawFrame, RawLayer, RawReanim};

/// The file as the game writes it, with zeros where the game leaves junk.
pub(super) fn write(reanim: &RawReanim, layout: &Layout, options: &Options) -> Result<Vec<u8>> {
    let write = if layout.big_endian { in_order::<BigEndian> } else { in_order::<LittleEndian> };
    write(reanim, layout, options)
}

fn in_order<Order: ByteOrder>(
    reanim: &RawReanim,
    layout: &Layout,
    options: &Options,
) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    let header = record(&mut out, layout.header);
    Order::write_u32(header, layout.schema_hash);
    Order::write_u32(&mut header[layout.layer_count_at..], reanim.layers.len() as u32);
    Order::write_f32(&mut header[layout.fps_at..], reanim.fps);
    Order::write_u32(&mut header[layout.header - 4..], layout.layer_record as u32);
    for layer in &reanim.layers {
        let record = record(&mut out, layout.layer_record);
        Order::write_u32(&mut record[layout.frame_count_at..], layer.frames.len() as u32);
    }
    for layer in &reanim.layers {
        let written = write_layer::<Order>(&mut out, layer, layout, options);
        written.map_err(|error| error.in_layer(&layer.name))?;
    }
    Ok(wrapper::wrap::<Order>(&out, layout.word))
}

fn write_layer<Order: ByteOrder>(
    out: &mut Vec<u8>,
    layer: &RawLayer,
    layout: &Layout,
    options: &Options,
) -> Result<()> {
    string::<Order>(out, &layer.name, options.encoding)?;
    Order::write_u32(record(out, 4), layout.frame_record as u32);
    for frame in &layer.frames {
        let record = record(out, layout.frame_record);
        Order::write_f32_into(&frame.numbers_or_unset(), &mut record[..32]);
    }
    for (index, frame) in layer.frames.iter().enumerate() {
        let write_field = |field: &TailField| match *field {
            TailField::Word(word) => string::<Order>(out, frame.word(word), options.encoding),
            TailField::Extra => string::<Order>(out, "", options.encoding),
            TailField::PictureNumber => {
                let table = options.picture_numbers.as_ref();
                let number = PictureNumbers::number(table, frame.word(RawFrame::IMAGE))?;
                Order::write_i32(record(out, 4), number);
                Ok(())
            }
        };
        layout.tail.iter().try_for_each(write_field).map_err(|error| error.in_frame(index))?;
    }
    Ok(())
}
