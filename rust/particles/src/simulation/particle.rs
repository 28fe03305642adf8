//! One particle's life.

use glam::Vec2;

use super::birth::Birth;
use super::rolls::{Dice, Rolled, ticks, time_of};
use super::running::Running;
use crate::Property::{self, *};
use crate::{Emitter, FieldKind, Flag, limits};

/// Counts up through a system's emitters and particles, in the order in which they are made.
pub(super) type Id = u32;

#[derive(Clone, Copy)]
pub(super) struct Source {
    pub emitter: Id,
    pub particle: Id,
    /// The length of the cross-fade.
    pub ticks: u32,
}

#[derive(Clone)]
pub(super) struct Particle {
    pub id: Id,
    /// The particle whose cross-fades have led to this one, or itself.
    pub ancestor: Id,
    pub rolled: Rolled,
    pub life: u32,
    /// The age at which it takes its next step.
    pub age: u32,
    pub time: f32,
    pub position: Vec2,
    velocity: Vec2,
    pub spin: f32,
    bounce_spin: f32,
    last_spin_angle: f32,
    /// For each Position or Shake field, what it has added to the position so far.
    pub offsets: [Vec2; limits::FIELDS],
    /// From 0 up to 1, through the frames that AnimationRate plays.
    pub phase: f32,
    pub random_frame: u32,
    /// Whether it has a twin.
    pub is_fading: bool,
    /// Set if it is a twin.
    pub source: Option<Source>,
}

impl Particle {
    /// A particle that has taken its first step. For `turn`, see [`Birth::new`].
    pub fn new(id: Id, emitter: &Running, turn: f32, dice: &mut Dice) -> Self {
        let definition = emitter.definition;
        let rolled = Rolled::new(
            definition,
            &definition.fields,
            dice,
            emitter.time,
            Property::follows_particle_time,
        );
        let Birth { position, velocity, spin } = Birth::new(emitter, &rolled, turn, dice);
        let life = ticks(rolled.get(ParticleDuration));
        let mut particle = Self {
            id,
            ancestor: emitter.ancestor.unwrap_or(id),
            rolled,
            life,
            age: if definition.has(Flag::RandomStartTime) { dice.below(life) } else { 0 },
            time: 0.0,
            position,
            velocity,
            spin,
            bounce_spin: 0.0,
            last_spin_angle: 0.0,
            offsets: Default::default(),
            phase: 0.0,
            random_frame: dice.below(definition.image_frames.max(1) as u32),
            is_fading: false,
            source: None,
        };
        particle.step(definition, emitter.centre, dice);
        particle
    }

    pub fn is_spent(&self, definition: &Emitter) -> bool {
        self.age >= self.life && !self.is_fading && !definition.has(Flag::ParticleLoops)
    }

    /// Past its life it starts again if it loops, and otherwise holds its last time.
    pub fn step(&mut self, definition: &Emitter, centre: Vec2, dice: &mut Dice) {
        if self.age >= self.life {
            self.age = if definition.has(Flag::ParticleLoops) { 0 } else { self.life - 1 };
        }
        self.time = time_of(self.age, self.life);
        self.rolled.set_time(definition, &definition.fields, self.time);
        for (index, field) in definition.fields.iter().enumerate() {
            self.apply(field.kind, index, centre, dice);
        }
        self.position += self.velocity;
        let angle = self.rolled.get(ParticleSpinAngle);
        self.spin += self.rolled.get(ParticleSpinSpeed) / 100.0 + self.bounce_spin;
        self.spin += angle - std::mem::replace(&mut self.last_spin_angle, angle);
        if self.rolled.get(AnimationRate) != 0.0 {
            self.phase = (self.phase + self.rolled.get(AnimationRate) / 100.0).rem_euclid(1.0);
        }
        self.age += 1;
    }

    fn apply(&mut self, kind: FieldKind, index: usize, centre: Vec2, dice: &mut Dice) {
        let (given, arm) = (self.rolled.field_values[index], self.position - centre);
        let outwards = || arm.normalize_or_zero() * (given.x + given.y * arm.length()) / 100.0;
        match kind {
            FieldKind::Friction => self.velocity *= 1.0 - given,
            FieldKind::Acceleration => self.velocity += given / 100.0,
            FieldKind::Attractor => self.velocity += (given - arm) / 100.0,
            FieldKind::MaxVelocity => self.velocity = self.velocity.min(given).max(-given),
            FieldKind::Velocity => self.position += given / 100.0,
            FieldKind::Position => self.offset_by(index, given),
            FieldKind::Shake if given != Vec2::ZERO || self.offsets[index] != Vec2::ZERO => {
                self.offset_by(index, given * (2.0 * Vec2::new(dice.roll(), dice.roll()) - 1.0));
            }
            FieldKind::Circle => self.position += outwards().perp(),
            FieldKind::Away => self.position += outwards(),
            FieldKind::GroundConstraint if arm.y > given.y => {
                self.position.y = centre.y + given.y;
                self.bounce_spin =
                    (self.velocity.y * self.rolled.get(CollisionSpin) / 1000.0).to_degrees();
                self.velocity *= Vec2::new(1.0, -1.0) * self.rolled.get(CollisionReflect);
            }
            _ => {}
        }
    }

    fn offset_by(&mut self, field: usize, offset: Vec2) {
        self.position += offset - std::mem::replace(&mut self.offsets[field], offset);
    }
}
