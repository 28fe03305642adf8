use byteorder::{ByteOrder, LittleEndian};
use popcap::append::{record, string};
use popcap::effect_hashes::{SYSTEM_HASH, TRAIL_HASH};
use popcap::{Encoding, Result, wrapper};

use super::layout::{FIRST_AFTER_FIELDS, PC};
use crate::{Effect, Emitter, Field, Track};

/// The file as the PC game writes it, with zeros where the game leaves junk.
pub(crate) fn write(effect: &Effect, encoding: Encoding) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    match effect {
        Effect::System(emitters) => {
            words(&mut out, &[SYSTEM_HASH, 0, emitters.len() as u32, PC.emitter_record as u32]);
            emitters.iter().for_each(|emitter| write_record(&mut out, emitter));
            for (index, emitter) in emitters.iter().enumerate() {
                let written = write_emitter(&mut out, emitter, encoding);
                written.map_err(|error| error.in_emitter(index, &emitter.name))?;
            }
        }
        Effect::Trail(trail) => {
            let distance = trail.min_point_distance.to_bits();
            words(
                &mut out,
                &[TRAIL_HASH, 0, trail.max_points as u32, distance, trail.loops.into()],
            );
            out.resize(PC.trail_picture_at, 0);
            string::<LittleEndian>(&mut out, &trail.image, encoding)?;
            write_tracks(&mut out, &trail.tracks);
        }
    }
    Ok(wrapper::wrap::<LittleEndian>(&out, 4))
}

fn words(out: &mut Vec<u8>, words: &[u32]) {
    LittleEndian::write_u32_into(words, record(out, 4 * words.len()));
}

fn write_record(out: &mut Vec<u8>, emitter: &Emitter) {
    let Emitter { image_column, image_row, image_frames, is_animated, flags, shape, .. } = *emitter;
    let settings =
        [image_column, image_row, image_frames, is_animated.into(), flags as i32, shape as i32];
    let record = record(out, PC.emitter_record);
    LittleEndian::write_i32_into(
        &settings,
        &mut record[PC.settings_at..][..size_of_val(&settings)],
    );
    for (at, fields) in
        PC.field_counts_at.into_iter().zip([&emitter.fields, &emitter.system_fields])
    {
        LittleEndian::write_u32(&mut record[at..], fields.len() as u32);
    }
}

fn write_emitter(out: &mut Vec<u8>, emitter: &Emitter, encoding: Encoding) -> Result<()> {
    string::<LittleEndian>(out, &emitter.image, encoding)?;
    string::<LittleEndian>(out, &emitter.name, encoding)?;
    write_tracks(out, &emitter.tracks[..1]);
    string::<LittleEndian>(out, &emitter.on_duration, encoding)?;
    write_tracks(out, &emitter.tracks[1..FIRST_AFTER_FIELDS]);
    write_fields(out, &emitter.fields);
    write_fields(out, &emitter.system_fields);
    write_tracks(out, &emitter.tracks[FIRST_AFTER_FIELDS..]);
    Ok(())
}

fn write_fields(out: &mut Vec<u8>, fields: &[Field]) {
    words(out, &[PC.field_record as u32]);
    for field in fields {
        LittleEndian::write_u32(record(out, PC.field_record), field.kind as u32);
    }
    fields.iter().for_each(|field| write_tracks(out, &field.tracks));
}

fn write_tracks(out: &mut Vec<u8>, tracks: &[Track]) {
    for track in tracks {
        words(out, &[track.0.len() as u32]);
        for node in &track.0 {
            words(out, &[node.time, node.low, node.high].map(f32::to_bits));
            words(out, &[node.curve as u32, node.distribution as u32]);
        }
    }
}
