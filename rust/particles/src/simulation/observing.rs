//! What can be seen of a running system.

use super::look::{Blend, Look};
use super::particle::Particle;
use super::running::{Running, SpawnRules};
use super::system::System;
use crate::Flag;

/// A particle that has been handed on more often than this shows nothing of its first sources.
const LONGEST_CHAIN: usize = 16;

/// A particle as it is drawn in one tick.
#[derive(Debug, Clone, Copy)]
pub struct Shown {
    /// Newer particles have greater ones.
    pub id: u32,
    /// The id of the particle whose cross-fades have led to this one, or its own.
    pub ancestor: u32,
    /// The index of its emitter.
    pub emitter: usize,
    /// The emitter whose picture it has: its own or, for a twin without one, its source's.
    pub pictured_by: usize,
    pub look: Look,
    pub life: u32,
    /// Whether it is at the start of its life, or has just looped back to it.
    pub is_at_start: bool,
    /// Whether it will never go.
    pub is_endless: bool,
}

/// What a system will do if it is left alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    Ends,
    /// It runs for ever, and no more particles are born.
    Settled,
    /// It runs for ever, and a limit will put an end to births.
    Settling,
    /// Particles are born for ever.
    Streams,
}

impl System<'_> {
    pub fn has_ended(&self) -> bool {
        self.emitters.iter().all(|emitter| emitter.has_ended)
    }

    /// Visits each particle on show, in draw order: within an emitter, the newest first.
    pub fn each_shown(&self, mut visit: impl FnMut(&Shown)) {
        for emitter in self.emitters.iter().filter(|it| !it.definition.has(Flag::SoftwareOnly)) {
            for particle in emitter.particles.iter().rev().filter(|it| !it.is_fading) {
                visit(&self.show(particle, emitter, 0));
            }
        }
    }

    /// Those that have gone within the last `lingering_ticks`.
    pub fn each_lingering(&self, mut visit: impl FnMut(&Shown)) {
        for emitter in &self.emitters {
            emitter.lingering.iter().for_each(|(it, _)| visit(&self.show(it, emitter, 0)));
        }
    }

    fn show(&self, particle: &Particle, emitter: &Running, depth: usize) -> Shown {
        let mut shown = Shown {
            id: particle.id,
            ancestor: particle.ancestor,
            emitter: emitter.index,
            pictured_by: emitter.index,
            look: Look::of(particle, emitter),
            life: particle.life,
            is_at_start: particle.age == 1,
            is_endless: emitter.loops() && emitter.definition.has(Flag::ParticleLoops),
        };
        let link = particle.source.filter(|_| depth < LONGEST_CHAIN);
        if let Some((link, (at, place))) = link.and_then(|it| Some((it, self.find_source(it)?))) {
            let from = &self.emitters[at];
            let source = self.show(&from.particles[place], from, depth + 1);
            let progress = particle.age as f32 / (link.ticks.max(2) - 1) as f32;
            shown.look = shown.look.blended_from(
                source.look,
                Blend::between(from.definition, emitter.definition),
                progress,
            );
            if emitter.definition.image.is_empty() {
                shown.pictured_by = source.pictured_by;
                (shown.look.frame, shown.look.clips) = (source.look.frame, source.look.clips);
            }
        }
        shown
    }

    pub fn outlook(&self) -> Outlook {
        let outlook = |emitter: &Running| {
            let Some(rules) = emitter.loosest_rules.filter(|_| emitter.loops()) else {
                return Outlook::Ends;
            };
            let living = emitter.particles.len() as i64;
            let endless = if emitter.definition.has(Flag::ParticleLoops) { living } else { 0 };
            let is_wanted = rules.rate > 0.0 || endless < rules.min_active;
            if !is_wanted || endless >= rules.max_active || emitter.launched >= rules.max_launched {
                Outlook::Settled
            } else if emitter.definition.has(Flag::ParticleLoops)
                || rules.max_launched != SpawnRules::NO_LIMIT
            {
                Outlook::Settling
            } else {
                Outlook::Streams
            }
        };
        self.emitters.iter().map(outlook).max().unwrap_or(Outlook::Ends)
    }

    /// The ticks after which a looping emitter's own tracks repeat. 1 if none of them changes.
    pub fn cycle(&self) -> u32 {
        let looping =
            self.emitters.iter().find(|it| it.loops() && it.definition.changes_with_its_age());
        looping.map_or(1, |emitter| emitter.life)
    }
}
