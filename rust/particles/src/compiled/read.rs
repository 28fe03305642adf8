use byteorder::{BigEndian, ByteOrder, LittleEndian};
use popcap::effect_hashes::{SYSTEM_HASH, TRAIL_HASH};
use popcap::{Cause, Cursor, Error, Options, PictureNumbers, Result, wrapper};

use super::layout::{self, FIRST_AFTER_FIELDS, Layout, PictureAs};
use crate::{Curve, Effect, Emitter, Field, FieldKind, Flavour, Node, Shape, Track, Trail, limits};

/// Several flavours share a header, and tools write any hash. So each is tried, and the one that
/// fits the whole file wins.
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<(Effect, Flavour)> {
    if wrapper::is_resodded(bytes) {
        return Err(Cause::UnreadableFlavour("a file of ResoddedFramework").into());
    }
    let body = wrapper::unwrap(bytes)?;
    let mut first_error = None;
    for layout in &layout::ALL {
        let is_big_endian = layout.flavour == Flavour::Console;
        let attempt = if is_big_endian { attempt::<BigEndian> } else { attempt::<LittleEndian> };
        match attempt(&body, layout, options) {
            Some(Attempt::Fits(effect)) => return Ok((effect?, layout.flavour)),
            Some(Attempt::OnlyHeaderFits(error)) => first_error = first_error.or(Some(error)),
            None => {}
        }
    }
    let unknown = || Error::new(Cause::NotA("a particle system or a trail in any known flavour"));
    Err(first_error.unwrap_or_else(|| unknown().at_offset(0)))
}

/// What came of reading a file in one layout.
enum Attempt {
    /// The whole file is of this layout. It is still an error if a picture's number is unknown.
    Fits(Result<Effect>),
    OnlyHeaderFits(Error),
}

/// `None` if not even the header is of this layout.
fn attempt<Order: ByteOrder>(body: &[u8], layout: &Layout, options: &Options) -> Option<Attempt> {
    let word = |at: usize| body.get(at..at + 4).map(Order::read_u32);
    let mut reader = Reader::<Order> {
        cursor: Cursor::at(body, layout.start),
        layout,
        options,
        number_error: None,
    };
    let is_trail = word(0)? == TRAIL_HASH;
    let is_system =
        word(0)? == SYSTEM_HASH || word(layout.header - 4)? == layout.emitter_record as u32;
    let effect = if is_system && !is_trail { reader.system() } else { reader.trail() };
    let whole = effect.and_then(|effect| match reader.cursor.left() {
        0 => Ok(reader.number_error.map_or(Ok(effect), Err)),
        left => Err(Error::new(Cause::Damaged(format!("{left} bytes follow its end")))
            .at_offset(reader.cursor.offset)),
    });
    let has_its_header = is_trail || word(layout.header - 4)? == layout.emitter_record as u32;
    match whole {
        Ok(effect) => Some(Attempt::Fits(effect)),
        Err(error) => has_its_header.then_some(Attempt::OnlyHeaderFits(error)),
    }
}

struct Reader<'a, Order> {
    cursor: Cursor<'a, Order>,
    layout: &'a Layout,
    options: &'a Options,
    /// The first picture number that could not be looked up. It counts only once
    /// the layout is known to be the right one.
    number_error: Option<Error>,
}

impl<Order: ByteOrder> Reader<'_, Order> {
    fn system(&mut self) -> Result<Effect> {
        let Layout { header, emitter_record, .. } = *self.layout;
        let count = self.cursor.count(limits::EMITTERS, "emitters")?;
        let mut emitters = vec![Emitter::default(); count];
        let mut field_counts = Vec::new();
        for (index, emitter) in emitters.iter_mut().enumerate() {
            let counts = self.record(emitter, header + index * emitter_record);
            field_counts.push(counts.map_err(|error| error.in_emitter(index, ""))?);
        }
        self.cursor.offset = header + count * emitter_record;
        for (index, (emitter, counts)) in emitters.iter_mut().zip(field_counts).enumerate() {
            let read = self.emitter(emitter, counts).and_then(|()| emitter.check());
            read.map_err(|error| error.in_emitter(index, &emitter.name))?;
        }
        Ok(Effect::System(emitters))
    }

    /// Gives the numbers of fields and of system fields.
    fn record(&mut self, emitter: &mut Emitter, start: usize) -> Result<[usize; 2]> {
        self.cursor.offset = start + self.layout.settings_at;
        emitter.image_column = self.cursor.i32("an emitter")?;
        emitter.image_row = self.cursor.i32("an emitter")?;
        emitter.image_frames = self.cursor.i32("an emitter")?;
        emitter.is_animated = self.cursor.i32("an emitter")? != 0;
        emitter.flags = self.cursor.i32("an emitter")? as u32;
        emitter.shape = self.choice("EmitterType", Shape::from_repr)?;
        let [fields, system_fields] = self.layout.field_counts_at.map(|at| {
            self.cursor.offset = start + at;
            self.cursor.count(limits::FIELDS, "fields")
        });
        Ok([fields?, system_fields?])
    }

    fn emitter(&mut self, emitter: &mut Emitter, field_counts: [usize; 2]) -> Result<()> {
        emitter.image = self.picture()?;
        emitter.name = self.string()?;
        self.tracks(&mut emitter.tracks[..1])?;
        emitter.on_duration = self.string()?;
        self.tracks(&mut emitter.tracks[1..FIRST_AFTER_FIELDS])?;
        emitter.fields = self.fields(field_counts[0])?;
        emitter.system_fields = self.fields(field_counts[1])?;
        self.tracks(&mut emitter.tracks[FIRST_AFTER_FIELDS..])
    }

    fn fields(&mut self, count: usize) -> Result<Vec<Field>> {
        self.cursor.take(4, "the size of a field")?;
        let mut fields = Vec::new();
        for _ in 0..count {
            let kind = self.choice("FieldType", FieldKind::from_repr)?;
            self.cursor.take(self.layout.field_record - 4, "a field")?;
            fields.push(Field { kind, tracks: Default::default() });
        }
        fields.iter_mut().try_for_each(|field| self.tracks(&mut field.tracks))?;
        Ok(fields)
    }

    fn trail(&mut self) -> Result<Effect> {
        let mut trail = Trail {
            max_points: self.cursor.i32("the header")?,
            min_point_distance: self.cursor.f32("the header")?,
            loops: self.cursor.i32("the header")? & 1 != 0,
            ..Trail::default()
        };
        self.cursor.offset = self.layout.trail_picture_at;
        trail.image = self.picture()?;
        self.tracks(&mut trail.tracks)?;
        trail.check()?;
        Ok(Effect::Trail(trail.into()))
    }

    fn tracks(&mut self, tracks: &mut [Track]) -> Result<()> {
        for track in tracks {
            for _ in 0..self.cursor.count(limits::TRACK_NODES, "nodes in a track")? {
                track.0.push(Node {
                    time: self.cursor.f32("a track")?,
                    low: self.cursor.f32("a track")?,
                    high: self.cursor.f32("a track")?,
                    curve: self.choice("a curve", Curve::from_repr)?,
                    distribution: self.choice("a distribution", Curve::from_repr)?,
                });
            }
        }
        Ok(())
    }

    fn picture(&mut self) -> Result<String> {
        if self.layout.picture == PictureAs::Number {
            let (offset, number) = (self.cursor.offset, self.cursor.i32("a picture number")?);
            let id = PictureNumbers::id(self.options.picture_numbers.as_ref(), number);
            let id =
                id.map_err(|error| _ = self.number_error.get_or_insert(error.at_offset(offset)));
            return Ok(id.ok().flatten().as_deref().unwrap_or_default().to_owned());
        }
        let id = self.string()?;
        if self.layout.picture == PictureAs::IdAndPath {
            self.string()?;
        }
        Ok(id)
    }

    fn string(&mut self) -> Result<String> {
        Ok(self.cursor.string(self.options.encoding)?.into_owned())
    }

    fn choice<T>(&mut self, what: &str, from_number: fn(usize) -> Option<T>) -> Result<T> {
        let (offset, number) = (self.cursor.offset, self.cursor.i32(what)?);
        let unknown = || Error::new(Cause::bad_value(what, number, "one that the game knows"));
        from_number(number as usize).ok_or_else(|| unknown().at_offset(offset))
    }
}
