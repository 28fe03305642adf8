//! An emitter that has started.

use std::collections::VecDeque;

use glam::Vec2;

use super::particle::{Id, Particle};
use super::rolls::{Dice, Rolled, ticks, time_of};
use crate::Property::{self, *};
use crate::{Emitter, FieldKind, Flag, limits};

#[derive(Clone)]
pub(super) struct Running<'a> {
    pub id: Id,
    pub definition: &'a Emitter,
    /// The index of `definition` in its file.
    pub index: usize,
    /// If the end of a particle started it, the ancestor of that particle.
    pub ancestor: Option<Id>,
    /// If it loops, the most that each rule allows at any age.
    pub loosest_rules: Option<SpawnRules>,
    pub rolled: Rolled,
    pub life: u32,
    /// The age at which it takes its next step.
    age: u32,
    pub time: f32,
    pub centre: Vec2,
    /// For each SystemPosition field, what it has added to the centre so far.
    offsets: [Vec2; limits::FIELDS],
    /// Births that are due, in hundredths.
    owed: f64,
    pub launched: i64,
    /// The oldest first.
    pub particles: VecDeque<Particle>,
    /// Those that have gone and still move, each with the steps that it has left.
    pub lingering: Vec<(Particle, u32)>,
    pub heir: Option<Id>,
    /// The ticks until it has handed over to its heir.
    pub countdown: u32,
    pub has_ended: bool,
}

/// What the Spawn tracks say at one moment.
#[derive(Clone, Copy)]
pub(super) struct SpawnRules {
    pub rate: f32,
    pub min_active: i64,
    pub max_active: i64,
    pub max_launched: i64,
}

impl SpawnRules {
    pub const NO_LIMIT: i64 = i64::MAX;

    fn new(definition: &Emitter, value: impl Fn(Property) -> f32) -> Self {
        let max_active = value(SpawnMaxActive) as i64;
        Self {
            rate: value(SpawnRate),
            min_active: (value(SpawnMinActive) as i64).max(0),
            max_active: if max_active < 0 { Self::NO_LIMIT } else { max_active },
            // Its particles are never drawn, so they matter only if they lead to others.
            max_launched: if definition.has(Flag::SoftwareOnly) && definition.on_duration.is_empty()
            {
                0
            } else if definition.sets(SpawnMaxLaunched) {
                (value(SpawnMaxLaunched) as i64).max(0)
            } else {
                Self::NO_LIMIT
            },
        }
    }

    fn loosest(definition: &Emitter, rolled: &Rolled, life: u32) -> Self {
        let at = |age| {
            Self::new(definition, |property| rolled.at(definition, property, time_of(age, life)))
        };
        let ages = if definition.changes_with_its_age() { life } else { 1 };
        (1..ages).map(at).fold(at(0), |a, b| Self {
            rate: a.rate.max(b.rate),
            min_active: a.min_active.max(b.min_active),
            max_active: a.max_active.max(b.max_active),
            max_launched: a.max_launched.max(b.max_launched),
        })
    }
}

impl<'a> Running<'a> {
    pub fn new(
        id: Id,
        definition: &'a Emitter,
        index: usize,
        centre: Vec2,
        dice: &mut Dice,
    ) -> Self {
        let rolled = Rolled::new(definition, &definition.system_fields, dice, 0.0, |it| {
            !it.follows_particle_time()
        });
        let life = ticks(definition.duration(dice.roll_for(definition.track(SystemDuration))));
        Self {
            id,
            definition,
            index,
            ancestor: None,
            loosest_rules: definition
                .has(Flag::SystemLoops)
                .then(|| SpawnRules::loosest(definition, &rolled, life)),
            rolled,
            life,
            age: 0,
            time: 0.0,
            centre,
            offsets: Default::default(),
            owed: 0.0,
            launched: 0,
            particles: VecDeque::new(),
            lingering: Vec::new(),
            heir: None,
            countdown: 0,
            has_ended: false,
        }
    }

    /// Whether it goes on for ever.
    pub fn loops(&self) -> bool {
        self.definition.has(Flag::SystemLoops) && self.heir.is_none()
    }

    /// Gives whether its life is over.
    pub fn grow_older(&mut self) -> bool {
        let is_over = self.age >= self.life && !self.definition.has(Flag::SystemLoops);
        if self.age >= self.life {
            self.age = if is_over { self.life - 1 } else { 0 };
        }
        self.time = time_of(self.age, self.life);
        self.rolled.set_time(self.definition, &self.definition.system_fields, self.time);
        for (index, field) in self.definition.system_fields.iter().enumerate() {
            if field.kind == FieldKind::SystemPosition {
                let offset = self.rolled.field_values[index];
                self.centre += offset - std::mem::replace(&mut self.offsets[index], offset);
            }
        }
        self.age += 1;
        self.countdown = self.countdown.saturating_sub(1);
        is_over
    }

    pub fn spawn_rules(&self) -> SpawnRules {
        SpawnRules::new(self.definition, |property| self.rolled.get(property))
    }

    /// How many are born in this tick.
    pub fn take_births(&mut self, rules: SpawnRules) -> usize {
        let (mut due, living) = (0, self.particles.len() as i64);
        self.owed += f64::from(rules.rate);
        if !(0.0..100.0).contains(&self.owed) {
            (due, self.owed) = (self.owed.div_euclid(100.0) as i64, self.owed.rem_euclid(100.0));
        }
        let wanted = due.max(rules.min_active - living);
        wanted.min(rules.max_active - living).min(rules.max_launched - self.launched).max(0)
            as usize
    }

    pub fn find(&self, particle: Id) -> Option<usize> {
        self.particles.binary_search_by_key(&particle, |particle| particle.id).ok()
    }
}
