//! Random numbers. A *roll* is one from 0 to 1, which picks a value from a track's range.

use glam::Vec2;

use crate::{Emitter, Field, Property, Track, limits};

/// The same seed always gives the same rolls.
#[derive(Clone)]
pub struct Dice {
    generator: fastrand::Rng,
    /// While this is false, every seed has given the same run.
    pub was_rolled: bool,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: fastrand::Rng::with_seed(seed), was_rolled: false }
    }

    /// From 0 up to 1.
    pub fn roll(&mut self) -> f32 {
        self.was_rolled = true;
        self.generator.f32()
    }

    pub fn roll_for(&mut self, track: &Track) -> f32 {
        if track.is_random() { self.roll() } else { 0.0 }
    }

    /// From 0 to one less than `count`.
    pub(super) fn below(&mut self, count: u32) -> u32 {
        if count > 1 { ((self.roll() * count as f32) as u32).min(count - 1) } else { 0 }
    }
}

/// The roll that an emitter or a particle keeps for each of its tracks, and what they give.
#[derive(Clone)]
pub(super) struct Rolled {
    rolls: [f32; Property::COUNT],
    field_rolls: [[f32; 2]; limits::FIELDS],
    values: [f32; Property::COUNT],
    pub field_values: [Vec2; limits::FIELDS],
    /// A bit for each property that `set_time` must work out again.
    changing: u64,
}

impl Rolled {
    /// Every value starts as at `time`. Only the properties that `follow_time` go on to change.
    pub fn new(
        definition: &Emitter,
        fields: &[Field],
        dice: &mut Dice,
        time: f32,
        follow_time: fn(Property) -> bool,
    ) -> Self {
        let mut rolled = Self {
            rolls: [0.0; Property::COUNT],
            field_rolls: Default::default(),
            values: [0.0; Property::COUNT],
            field_values: Default::default(),
            changing: 0,
        };
        for (index, &property) in Property::ALL.iter().enumerate() {
            rolled.rolls[index] = dice.roll_for(&definition.tracks[index]);
            rolled.values[index] = definition.value(property, time, rolled.rolls[index]);
            let changes = definition.tracks[index].changes_with_time() && follow_time(property);
            rolled.changing |= u64::from(changes) << index;
        }
        for (index, field) in fields.iter().enumerate() {
            for (axis, track) in field.tracks.iter().enumerate() {
                let roll = dice.roll_for(track);
                rolled.field_rolls[index][axis] = roll;
                rolled.field_values[index][axis] = track.at(time, roll).unwrap_or(0.0);
            }
        }
        rolled
    }

    pub fn set_time(&mut self, definition: &Emitter, fields: &[Field], time: f32) {
        let mut left = self.changing;
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            self.values[index] =
                definition.tracks[index].at(time, self.rolls[index]).unwrap_or(0.0);
            left &= left - 1;
        }
        for (index, field) in fields.iter().enumerate() {
            for (axis, track) in field.tracks.iter().enumerate() {
                if track.changes_with_time() {
                    let roll = self.field_rolls[index][axis];
                    self.field_values[index][axis] = track.at(time, roll).unwrap_or(0.0);
                }
            }
        }
    }

    pub fn get(&self, property: Property) -> f32 {
        self.values[property as usize]
    }

    /// The values of a property such as EmitterOffsetX and of the Y that follows it.
    pub fn pair(&self, x: Property) -> Vec2 {
        Vec2::from_slice(&self.values[x as usize..])
    }

    pub fn at(&self, definition: &Emitter, property: Property, time: f32) -> f32 {
        definition.value(property, time, self.rolls[property as usize])
    }
}

/// A whole number of ticks, and at least one. Only a wave curve can take it past the limit.
pub(super) fn ticks(duration: f32) -> u32 {
    (duration as u32).clamp(1, limits::TICKS as u32)
}

/// From 0 at the first tick of a life to 1 at its last.
pub(super) fn time_of(age: u32, life: u32) -> f32 {
    if life > 1 { age as f32 / (life - 1) as f32 } else { 1.0 }
}
