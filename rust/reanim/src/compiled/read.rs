use byteorder::{BigEndian, ByteOrder, LittleEndian};
use popcap::{Cause, Cursor, Notes, PictureNumbers, Result};

use super::layout::{Layout, TailField};
use crate::{Options, RawFrame, RawLayer, RawReanim, limits};

pub(super) fn read(
    body: &[u8],
    layout: &Layout,
    options: &Options,
    notes: &mut Notes,
) -> Result<RawReanim> {
    if layout.big_endian {
        Reader::<BigEndian> { cursor: Cursor::at(body, 0), layout, options, notes }.all()
    } else {
        Reader::<LittleEndian> { cursor: Cursor::at(body, 0), layout, options, notes }.all()
    }
}

struct Reader<'a, Order> {
    cursor: Cursor<'a, Order>,
    layout: &'a Layout,
    options: &'a Options,
    notes: &'a mut Notes,
}

impl<Order: ByteOrder> Reader<'_, Order> {
    fn all(mut self) -> Result<RawReanim> {
        let layout = self.layout;
        self.cursor.offset = layout.layer_count_at;
        let layer_count = self.cursor.count(limits::LAYERS, "layers")?;
        self.cursor.offset = layout.fps_at;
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
            let name = self.cursor.string(self.options.encoding)?.into_owned();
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
            let numbers = std::array::from_fn(|field| Some(Order::read_f32(&record[4 * field..])));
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
                TailField::Word(word) => {
                    frame.set_word(word, &self.cursor.string(self.options.encoding)?)
                }
                TailField::PictureNumber => {
                    let number = self.cursor.i32("a picture number")?;
                    let id = PictureNumbers::id(self.options.picture_numbers.as_ref(), number);
                    frame.words[RawFrame::IMAGE] = id.map_err(|error| error.at_offset(offset))?;
                }
                TailField::Extra if self.cursor.string(self.options.encoding)?.is_empty() => {}
                TailField::Extra => {
                    let cause = Cause::Ignored(RawFrame::TV_EXTRAS.into());
                    self.notes.add(cause, |note| note.at_offset(offset));
                }
            }
        }
        Ok(())
    }
}
