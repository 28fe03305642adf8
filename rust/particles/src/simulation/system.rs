//! The emitters of one running system, and the cross-fades between them.

use glam::Vec2;
use popcap::Result;
use popcap::limits::at_most;

use super::particle::{Id, Particle, Source};
use super::rolls::{Dice, ticks};
use super::running::Running;
use crate::Property::{CrossFadeDuration, ParticleDuration, SystemDuration};
use crate::{Emitter, limits};

/// The only emitter that the game's code cross-fades to.
pub const FADE_OUT: &str = "FadeOut";

#[derive(Clone)]
pub struct System<'a> {
    definitions: &'a [Emitter],
    pub dice: Dice,
    /// In the order in which they started, which is the draw order.
    pub(super) emitters: Vec<Running<'a>>,
    /// Every particle so far has this id or a smaller one.
    pub last_id: Id,
    /// The ticks of each particle and emitter so far, which [`limits::PARTICLE_TICKS`] bounds.
    pub work: usize,
    /// For how many ticks a particle goes on moving after it has gone, as it would in a cross-fade.
    pub lingering_ticks: u32,
}

/// The index of the emitter that a cross-fade to `name` leads to.
pub fn fade_target(definitions: &[Emitter], name: &str) -> Option<usize> {
    if name.is_empty() {
        return None;
    }
    let index = definitions.iter().position(|it| it.name.eq_ignore_ascii_case(name));
    index.filter(|&index| definitions[index].is_fade_target())
}

impl<'a> System<'a> {
    /// With no emitter started yet.
    pub fn idle(definitions: &'a [Emitter], seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self { definitions, dice, emitters: Vec::new(), last_id: 0, work: 0, lingering_ticks: 0 }
    }

    /// At tick 0.
    pub fn new(definitions: &'a [Emitter], seed: u64) -> Result<Self> {
        let mut system = Self::idle(definitions, seed);
        for index in (0..definitions.len()).filter(|&index| !definitions[index].is_fade_target()) {
            system.start(index)?;
        }
        Ok(system)
    }

    /// Runs an emitter's tick 0.
    pub fn start(&mut self, index: usize) -> Result<()> {
        self.start_at(index, Vec2::ZERO, None).map(drop)
    }

    /// Gives the new emitter's slot.
    fn start_at(&mut self, index: usize, centre: Vec2, ancestor: Option<Id>) -> Result<usize> {
        let (slot, id, definition) = (self.emitters.len(), self.new_id(), &self.definitions[index]);
        let started = at_most(limits::PARTICLES, slot + 1, "emitters running at once");
        started.map_err(|error| error.in_emitter(index, &definition.name))?;
        let mut emitter = Running::new(id, definition, index, centre, &mut self.dice);
        emitter.ancestor = ancestor;
        // `Running::new` has then worked out its spawn rules for every tick of its life.
        self.work += if emitter.loops() && definition.changes_with_its_age() {
            emitter.life as usize
        } else {
            0
        };
        self.emitters.push(emitter);
        self.step_emitter(slot).map(|()| slot)
    }

    fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub fn step(&mut self) -> Result<()> {
        // An emitter that starts on the way also takes this step, as in the game.
        let mut slot = 0;
        while slot < self.emitters.len() {
            self.step_emitter(slot)?;
            slot += 1;
        }
        self.emitters.retain(|emitter| !emitter.has_ended || !emitter.lingering.is_empty());
        Ok(())
    }

    fn step_emitter(&mut self, slot: usize) -> Result<()> {
        let Running { index, definition, .. } = self.emitters[slot];
        self.try_step_emitter(slot).map_err(|error| error.in_emitter(index, &definition.name))
    }

    fn try_step_emitter(&mut self, slot: usize) -> Result<()> {
        let heir = self.emitters[slot]
            .heir
            .map(|heir| self.find(heir).filter(|&heir| !self.emitters[heir].has_ended));
        let emitter = &mut self.emitters[slot];
        let is_over = emitter.grow_older();
        let is_ending =
            is_over || heir.is_some_and(|heir| heir.is_none() || emitter.countdown == 0);
        self.work += 1 + emitter.particles.len() + emitter.lingering.len();
        at_most(limits::PARTICLE_TICKS, self.work, "particles x ticks")?;
        emitter.lingering.retain_mut(|(particle, left)| {
            particle.step(emitter.definition, emitter.centre, &mut self.dice);
            *left -= 1;
            *left > 0
        });
        if emitter.has_ended {
            return Ok(());
        }
        self.step_particles(slot)?;
        let living_heir = heir.flatten().filter(|_| self.emitters[slot].countdown > 0);
        if !is_ending || living_heir.is_some() {
            self.give_birth(slot, living_heir)?;
        }
        if is_ending {
            let all = self.emitters[slot].particles.iter();
            let going: Vec<_> = all.filter(|it| !it.is_fading).map(|it| it.id).collect();
            going.into_iter().rev().for_each(|id| self.remove(slot, id));
            self.emitters[slot].has_ended = self.emitters[slot].particles.is_empty();
        }
        Ok(())
    }

    /// Spawns this tick's particles. In a cross-fade the heir's rules apply, and each gets a twin.
    fn give_birth(&mut self, slot: usize, heir: Option<usize>) -> Result<()> {
        let rules = self.emitters[heir.unwrap_or(slot)].spawn_rules();
        let count = self.emitters[slot].take_births(rules);
        for number in 0..count {
            let id = self.spawn(slot, number as f32 / count as f32, count - number)?;
            if let Some(heir) = heir {
                self.fade_into(slot, id, heir, self.emitters[slot].countdown)?;
            }
        }
        Ok(())
    }

    fn step_particles(&mut self, slot: usize) -> Result<()> {
        let (mut spent, mut sources) = (Vec::new(), Vec::new());
        let Running { definition, centre, time, ref mut particles, .. } = self.emitters[slot];
        for particle in particles {
            spent.extend(particle.is_spent(definition).then_some((particle.id, particle.ancestor)));
            sources.extend(particle.source.map(|source| (particle.id, source)));
            particle.step(definition, centre, &mut self.dice);
        }
        for (id, ancestor) in spent {
            match fade_target(self.definitions, &definition.on_duration) {
                Some(target) => {
                    let length =
                        ticks(self.definitions[target].value(CrossFadeDuration, time, 0.0));
                    let heir = self.start_at(target, centre, Some(ancestor))?;
                    self.fade_into(slot, id, heir, length)?;
                }
                None => self.remove(slot, id),
            }
        }
        for (id, source) in sources {
            if self.find_source(source).is_none() {
                self.remove(slot, id);
            }
        }
        Ok(())
    }

    /// `due` counts this birth and those that are to follow it in this tick.
    fn spawn(&mut self, slot: usize, turn: f32, due: usize) -> Result<Id> {
        let living = self.emitters[slot].particles.len().saturating_add(due);
        at_most(limits::PARTICLES, living, "particles alive at once")?;
        let id = self.new_id();
        let particle = Particle::new(id, &self.emitters[slot], turn, &mut self.dice);
        self.emitters[slot].launched += 1;
        self.emitters[slot].particles.push_back(particle);
        Ok(id)
    }

    /// Removing a twin also removes its source.
    fn remove(&mut self, slot: usize, id: Id) {
        let mut next = self.emitters[slot].find(id).map(|place| (slot, place));
        while let Some((slot, place)) = next {
            let Some(particle) = self.emitters[slot].particles.remove(place) else { return };
            next = particle.source.and_then(|it| self.find_source(it));
            if !particle.is_fading && self.lingering_ticks > 0 {
                self.emitters[slot].lingering.push((particle, self.lingering_ticks));
            }
        }
    }

    fn fade_into(&mut self, slot: usize, id: Id, heir: usize, ticks: u32) -> Result<()> {
        let source = Source { emitter: self.emitters[slot].id, particle: id, ticks };
        let Some(place) = self.emitters[slot].find(id) else { return Ok(()) };
        let Particle { is_fading, ancestor, .. } = &mut self.emitters[slot].particles[place];
        if let (false, ancestor) = (std::mem::replace(is_fading, true), *ancestor) {
            let twin = self.add_twin(heir, ticks)?;
            (twin.source, twin.ancestor) = (Some(source), ancestor);
        }
        Ok(())
    }

    fn add_twin(&mut self, heir: usize, ticks: u32) -> Result<&mut Particle> {
        self.spawn(heir, 0.0, 1)?;
        let Running { definition, particles, .. } = &mut self.emitters[heir];
        let twin = particles.back_mut().expect("it was just born");
        twin.life = if definition.sets(ParticleDuration) { twin.life } else { ticks };
        Ok(twin)
    }

    /// Gives the slot of the heir, and the length of the cross-fade.
    fn start_heir(&mut self, target: usize, centre: Vec2, time: f32) -> Result<(usize, u32)> {
        let slot = self.start_at(target, centre, None)?;
        let heir = &mut self.emitters[slot];
        let length = ticks(heir.rolled.at(heir.definition, CrossFadeDuration, time));
        heir.life = if heir.definition.sets(SystemDuration) { heir.life } else { length };
        Ok((slot, length))
    }

    /// Starts a cross-fade of every running emitter to the one with index `target`.
    pub fn cross_fade(&mut self, target: usize) -> Result<()> {
        for slot in 0..self.emitters.len() {
            let Running { index, heir: None, has_ended: false, centre, time, .. } =
                self.emitters[slot]
            else {
                continue;
            };
            if index != target {
                let (heir, length) = self.start_heir(target, centre, time)?;
                (self.emitters[slot].heir, self.emitters[slot].countdown) =
                    (Some(self.emitters[heir].id), length);
                let ids: Vec<_> = self.emitters[slot].particles.iter().map(|it| it.id).collect();
                ids.into_iter().try_for_each(|id| self.fade_into(slot, id, heir, length))?;
            }
        }
        Ok(())
    }

    /// Starts `target` as a cross-fade would, with `count` twins that have no source to blend
    /// with. Gives their ids and the length of the cross-fade.
    pub fn start_lone_twins(&mut self, target: usize, count: usize) -> Result<(Vec<u32>, u32)> {
        let (heir, length) = self.start_heir(target, Vec2::ZERO, 0.0)?;
        let ids = (0..count).map(|_| Ok(self.add_twin(heir, length)?.id));
        Ok((ids.collect::<Result<_>>()?, length))
    }

    fn find(&self, emitter: Id) -> Option<usize> {
        self.emitters.binary_search_by_key(&emitter, |emitter| emitter.id).ok()
    }

    /// The slot of the source's emitter, and the source's place among that emitter's particles.
    pub(super) fn find_source(&self, source: Source) -> Option<(usize, usize)> {
        let slot = self.find(source.emitter)?;
        Some((slot, self.emitters[slot].find(source.particle)?))
    }
}
