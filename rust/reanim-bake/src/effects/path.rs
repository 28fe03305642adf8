//! One particle, from its birth to its end.

use glam::{Vec3, Vec4};
use particles::simulation::{Look, Shown};
use particles::{Emitter, FieldKind, limits};

use super::keys::{Key, KeyFitter};

/// x, y, spin, frame; red, green, blue, alpha; the four clips; scale and stretch.
pub(super) const CHANNELS: usize = 14;
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;
const FRAME: usize = 3;
pub(super) const SCALE: usize = 12;
pub(super) const STRETCH: usize = 13;
/// In pixels, radians and fractions. None of these errors can be seen.
#[rustfmt::skip]
const TOLERANCES: [f32; CHANNELS] = [0.05, 0.05, 0.002, 0.0, 0.002, 0.002, 0.002, 0.002, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001];
/// Fields can throw a particle to infinity, which no shader could interpolate.
const FARTHEST: f32 = 1e6;
/// In ticks, for how long an endless particle is followed if its motion does not repeat sooner.
const LONGEST_SEARCH: u32 = 3000;
/// In ticks. Less would show a Shake repeating.
const SHORTEST_REPEAT: u32 = 100;
const SHORTEST_INTERVAL: u32 = 5;

pub(super) struct Path {
    pub first: Shown,
    /// The tick at which it was born or, if a cross-fade started it, the particle that it came from.
    pub birth: u32,
    /// The ticks from `birth` until it is first shown.
    pub delay: u32,
    pub ticks_shown: u32,
    /// More than `ticks_shown` if a fade-out could make it live longer.
    pub ticks_known: u32,
    /// Set once a particle that never ends has been followed for long enough.
    pub repeat: Option<Repeat>,
    keys: Vec<(u8, Key)>,
    fitters: [KeyFitter; CHANNELS],
    repeat_search: Option<Box<RepeatSearch>>,
}

/// The ages from `start` on come round every `period`, each time moved by `drift`.
#[derive(Clone, Copy, Default)]
pub(super) struct Repeat {
    pub start: u32,
    pub period: u32,
    /// x, y and spin.
    pub drift: Vec3,
}

/// Looks for two moments, a whole number of cycles apart, at which a particle moves alike.
struct RepeatSearch {
    /// In ticks, from one moment to the next.
    interval: u32,
    /// A particle that bounces can move steadily and then stop, so no early match counts.
    may_bounce: bool,
    /// A particle that orbits does not drift away, so the two moments must also match in position.
    orbits: bool,
    previous: Vec3,
    /// Each with its age, its place, and its velocity and frame.
    moments: Vec<(u32, Vec3, Vec4)>,
}

fn channels(look: &Look) -> [f32; CHANNELS] {
    let Look {
        position,
        spin,
        frame,
        colour,
        clips: [left, top, right, bottom],
        scale,
        stretch,
        ..
    } = *look;
    let [red, green, blue, alpha] = colour.to_array();
    [
        position.x,
        position.y,
        spin.to_radians(),
        frame as f32,
        red,
        green,
        blue,
        alpha,
        left,
        top,
        right,
        bottom,
        scale,
        stretch,
    ]
    .map(|value| if value.abs() < FARTHEST { value } else { FARTHEST.copysign(value) })
}

impl Path {
    /// `emitter_cycle` is as [`particles::simulation::System::cycle`] gives it.
    pub fn new(first: &Shown, birth: u32, delay: u32, emitter_cycle: u32, of: &Emitter) -> Self {
        let keys = channels(&first.look).map(|value| Key { age: 0, value, is_jump: false });
        Self {
            first: *first,
            birth,
            delay,
            ticks_shown: 1,
            ticks_known: 1,
            repeat: None,
            keys: (0..).zip(keys).collect(),
            fitters: keys.map(KeyFitter::new),
            repeat_search: first
                .is_endless
                .then(|| RepeatSearch::new(first, emitter_cycle, of).into()),
        }
    }

    /// Takes its next tick, and gives how many keys that has added.
    pub fn extend(&mut self, shown: &Shown, is_lingering: bool) -> usize {
        let (age, key_count) = (self.ticks_known, self.keys.len());
        for (channel, value) in channels(&shown.look).into_iter().enumerate() {
            let next = Key { age, value, is_jump: shown.is_at_start || channel == FRAME };
            let keep = |key| self.keys.push((channel as u8, key));
            self.fitters[channel].add(next, TOLERANCES[channel], keep);
        }
        self.ticks_known += 1;
        self.ticks_shown += u32::from(!is_lingering);
        if let Some(search) = &mut self.repeat_search {
            self.repeat = search.see(age, &shown.look);
        }
        self.keys.len() - key_count
    }

    pub fn keys(&self, channel: usize, mut keep: impl FnMut(Key)) {
        self.keys
            .iter()
            .filter(|(of, _)| usize::from(*of) == channel)
            .for_each(|&(_, key)| keep(key));
        self.fitters[channel].finish(keep);
    }

    /// The first tick at which it is no longer shown, if there is one.
    pub fn end(&self) -> Option<u32> {
        self.repeat.is_none().then_some(self.birth + self.delay + self.ticks_shown)
    }
}

/// x, y and spin, without any Shake.
fn steady_place(look: &Look) -> Vec3 {
    (look.position - look.shake).extend(look.spin.to_radians())
}

impl RepeatSearch {
    fn new(first: &Shown, emitter_cycle: u32, of: &Emitter) -> Self {
        let life = if of.particles_change_with_age() { first.life } else { 1 };
        let mut cycles = (emitter_cycle..=limits::TICKS as u32).step_by(emitter_cycle as usize);
        let common = cycles.find(|ticks| ticks % life == 0).unwrap_or(emitter_cycle.max(life));
        let orbits = of.has_field(FieldKind::Attractor) || of.has_field(FieldKind::Circle);
        Self {
            // Each moment is compared with all before it, so they must not be too many.
            interval: SHORTEST_INTERVAL.next_multiple_of(common),
            may_bounce: of.has_field(FieldKind::GroundConstraint),
            orbits,
            previous: steady_place(&first.look),
            moments: Vec::new(),
        }
    }

    fn see(&mut self, age: u32, look: &Look) -> Option<Repeat> {
        let place = steady_place(look);
        let velocity = place - std::mem::replace(&mut self.previous, place);
        let motion = velocity.extend(look.frame as f32 / 100.0);
        if !(age - 1).is_multiple_of(self.interval) {
            return None;
        }
        let mismatch = |(_, then, moved): &(u32, Vec3, Vec4)| {
            moved.distance(motion)
                + if self.orbits { (place - *then).truncate().length() } else { 0.0 }
        };
        let earlier = self.moments.iter().filter(|(then, ..)| age - then >= SHORTEST_REPEAT);
        let best = earlier.map(|it| (mismatch(it), *it)).min_by(|a, b| a.0.total_cmp(&b.0));
        self.moments.push((age, place, motion));
        let (mismatch, (start, then, _)) = best?;
        let close_enough = if self.orbits { TOLERANCES[X] * 10.0 } else { 1e-3 };
        (age >= LONGEST_SEARCH || (!self.may_bounce && mismatch < close_enough)).then(|| {
            let drift = (place - then) * if self.orbits { Vec3::Z } else { Vec3::ONE };
            let drift = Some(drift).filter(|drift| drift.is_finite() && drift.length() > 1e-3);
            Repeat { start, period: age - start, drift: drift.unwrap_or_default() }
        })
    }
}
