//! Chooses the stretch of a stream of particles that is played over and over.
//!
//! Only births repeat: a particle that is alive at the end of the loop lives on, so nothing jumps
//! there. The best loop has about as many particles alive, with as long left to live, at both ends.

use particles::limits;

use super::path::Path;

/// In ticks.
const SHORTEST_PERIOD: u32 = 200;
/// The search goes on until this many ticks have had a birth, or the repeat would be noticed.
const FEWEST_BIRTHS: usize = 12;
const STARTS_TRIED: usize = 4;
const ENDS_TRIED: usize = 64;

/// The births from the tick `start` on come round every `period`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Loop {
    pub start: u32,
    pub period: u32,
}

pub(super) struct Search {
    /// The period must be a multiple of it.
    pub cycle: u32,
    /// Ascending, each once.
    birth_ticks: Vec<u32>,
    longest_life: u32,
}

impl Search {
    pub fn new(cycle: u32) -> Self {
        Self { cycle, birth_ticks: Vec::new(), longest_life: 0 }
    }

    /// `life` counts from the birth of the particle's ancestor.
    pub fn note_birth(&mut self, tick: u32, life: u32) {
        self.longest_life = self.longest_life.max(life);
        if self.birth_ticks.last() < Some(&tick) {
            self.birth_ticks.push(tick);
        }
    }

    /// Those after the first particles have gone, when the stream is steady.
    fn steady_births(&self) -> &[u32] {
        &self.birth_ticks[self.birth_ticks.partition_point(|&tick| tick < self.longest_life)..]
    }

    fn shortest_period(&self) -> u32 {
        SHORTEST_PERIOD.max(self.longest_life).next_multiple_of(self.cycle)
    }

    pub fn has_enough(&self, tick: u32) -> bool {
        let births = self.steady_births();
        let start = births.first().copied().unwrap_or(self.longest_life);
        let is_long = tick >= start + self.shortest_period() * 3 / 2;
        is_long && (births.len() >= FEWEST_BIRTHS || tick as usize > limits::TICKS)
    }

    /// `paths` has every birth up to `last_tick`. `None` if the stream has none.
    pub fn find_loop(&self, paths: &[Path], last_tick: u32) -> Option<Loop> {
        let births = self.steady_births();
        let shortest = self.shortest_period().max((last_tick - births.first()?) / 2);
        let shortest = shortest
            .next_multiple_of(self.cycle)
            .min((last_tick - births[0]) / self.cycle * self.cycle);
        let mut candidates = Vec::new();
        for &start in births.iter().take(STARTS_TRIED) {
            let by_cycle = (start + shortest..=last_tick).step_by(self.cycle as usize);
            let is_fit = |end: &u32| {
                self.cycle > 1 || *end == last_tick || births.binary_search(end).is_ok()
            };
            let before = remaining_lives(paths, start);
            for end in by_cycle.filter(|end| *end > start && is_fit(end)).take(ENDS_TRIED) {
                let after = remaining_lives(paths, end);
                let life = |lives: &[u32], index| lives.get(index).copied().unwrap_or(0);
                let indices = 0..before.len().max(after.len());
                let unevenness: u64 =
                    indices.map(|at| u64::from(life(&before, at).abs_diff(life(&after, at)))).sum();
                // The loop starts with a birth, so one should be due as it ends.
                let next_birth = births.get(births.partition_point(|&tick| tick < end));
                let earliness = next_birth.map_or(shortest, |tick| tick - end);
                let cost = unevenness + u64::from(earliness) * (before.len() as u64 + 1);
                candidates.push((cost, Loop { start, period: end - start }));
            }
        }
        candidates.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, looping)| looping)
    }
}

/// The ticks that each particle born before `tick` has left to live, the longest first.
fn remaining_lives(paths: &[Path], tick: u32) -> Vec<u32> {
    let born = &paths[..paths.partition_point(|path| path.birth < tick)];
    let lives =
        born.iter().filter_map(|path| path.end()?.checked_sub(tick + 1).map(|left| left + 1));
    let mut lives: Vec<_> = lives.collect();
    lives.sort_unstable_by(|a, b| b.cmp(a));
    lives
}
