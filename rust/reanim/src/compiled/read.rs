use std::borrow::Cow;

use byteorder::{BigEndian, ByteOrder, LittleEndian};

use super::layout::{Layout, TailField};
use super::{UNSET, wrapper};
use crate::cursor::Cursor;
use crate::flavour::Notes;
use crate::{Error, Flavour, PictureNumbers, RawFrame, RawLayer, RawReanim, Result, limits};

const PARTICLE_HASH: [u8; 4] = 0x411F_994D_u32.to_le_bytes();

pub(crate) fn read(
    bytes: &[u8],
    numbers: Option<&PictureNumbers>,
    notes: &mut Notes,
) -> Result<(RawReanim, Flavour)> {
    let body = wrapper::unwrap(bytes)?;
    if body.starts_with(&PARTICLE_HASH) {
        return Err(Error::new("it is a particle system, not an animation"));
    }
    let unknown = || Error::new("it is not a reanim file in any known flavour").at_offset(0);
    let layout = Layout::of(&body).ok_or_else(unknown)?;
    let reanim = if layout.big_endian {
        Reader::<BigEndian> { cursor: Cursor::at(&body, 0), layout, numbers, notes }.all()
    } else {
        Reader::<LittleEndian> { cursor: Cursor::at(&body, 0), layout, numbers, notes }.all()
    };
    Ok((reanim?, layout.flavour))
}

struct Reader<'a, Order> {
    cursor: Cursor<'a, Order>,
    layout: &'a Layout,
    numbers: Option<&'a PictureNumbers>,
    notes: &'a mut Notes,
}

impl<'a, Order: ByteOrder> Reader<'a, Order> {
    fn all(mut self) -> Result<RawReanim> {
        let layout = self.layout;
        self.cursor.offset = layout.layer_count_at;
        let layer_count = self.cursor.count(limits::LAYERS, "layers")?;
        let fps = self.cursor.f32("the header")?;

        let mut frame_counts = Vec::new();
        for index in 0..layer_count {
            let offset = layout.header + index * layout.layer_record + layout.frame_count_at;
            self.cursor.offset = offset;
            let count = self.cursor.count(limits::LAYER_FRAMES, "frames")?;
            limits::check_size(layer_count, count).map_err(|error| error.at_offset(offset))?;
            frame_counts.push(count);
        }

        self.cursor.offset = layout.header + layer_count * layout.layer_record;
        let mut layers = Vec::new();
        for count in frame_counts {
            let name = self.string()?.into_owned();
            let frames = self.frames(count).map_err(|error| error.in_layer(&name))?;
            layers.push(RawLayer { name, frames });
        }
        Ok(RawReanim { fps, layers, ..RawReanim::default() })
    }

    fn frames(&mut self, count: usize) -> Result<Vec<RawFrame>> {
        self.cursor.take(4, "the frame record size")?;
        let mut frames =
            Vec::with_capacity(count.min(self.cursor.left() / self.layout.frame_record));
        for index in 0..count {
            let record = self.cursor.take(self.layout.frame_record, "a frame");
            let record = record.map_err(|error| error.in_frame(index))?;
            let number = |field: usize| Some(Order::read_f32(&record[4 * field..]));
            let numbers =
                std::array::from_fn(|field| number(field).filter(|&value| value != UNSET));
            frames.push(RawFrame { numbers, ..RawFrame::default() });
        }
        for (index, frame) in frames.iter_mut().enumerate() {
            self.tail(frame).map_err(|error| error.in_frame(index))?;
        }
        Ok(frames)
    }

    fn tail(&mut self, frame: &mut RawFrame) -> Result<()> {
        for field in self.layout.tail {
            let offset = self.cursor.offset;
            match *field {
                TailField::Word(word) => frame.set_word(word, &self.string()?),
                TailField::PictureNumber => {
                    let id = PictureNumbers::id(self.numbers, self.cursor.i32("a picture number")?);
                    frame.words[RawFrame::IMAGE] = id.map_err(|error| error.at_offset(offset))?;
                }
                TailField::Extra if self.string()?.is_empty() => {}
                TailField::Extra => {
                    let cause = "the TV flavour's paths and second pictures are ignored".into();
                    self.notes.add(cause, |note| note.at_offset(offset));
                }
            }
        }
        Ok(())
    }

    fn string(&mut self) -> Result<Cow<'a, str>> {
        let offset = self.cursor.offset;
        let length = self.cursor.count(limits::STRING_BYTES, "bytes in a string")?;
        if length == 0 {
            return Ok(Cow::Borrowed(""));
        }
        let text = String::from_utf8_lossy(self.cursor.take(length, "a string")?);
        if let Cow::Owned(text) = &text {
            limits::at_most(limits::STRING_BYTES, text.len(), "bytes in a string")
                .map_err(|error| error.at_offset(offset))?;
            let cause = format!("{text:.40?} is not UTF-8, so some of its letters are lost");
            self.notes.add(cause, |note| note.at_offset(offset));
        }
        Ok(text)
    }
}
