//! Every variation of a particle system, in one table.

use std::collections::BTreeMap;

use glam::Vec2;
use particles::simulation::Blend;
use particles::{Emitter, Flag};
use popcap::Result;
use popcap::limits::at_most;

use super::Sheet;
use super::lanes::{self, Lane};
use super::path::Path;
use super::run::Run;
use super::takes::Take;
use super::variations::variation_count;
use super::words::{NEVER, Words};
use crate::atlas::Atlas;

/// As many as 16-bit indices reach.
const MOST_QUADS: usize = 16_384;
/// A texture of 2048 x 4096.
const MOST_WORDS: usize = 8 << 20;
/// No more takes are begun past this many particle ticks, or past half the words.
const MOST_WORK: usize = 50_000_000;
/// By default an emitter gets as many takes as fit in this many particle ticks, within the range.
const USUAL_WORK: usize = 4000;
const USUAL_TAKES: [usize; 2] = [2, 16];
/// By default there are this many combinations of the emitters' takes.
const USUAL_VARIATIONS: usize = 240;
/// In ticks, how long an effect with no FadeOut emitter takes to fade. The shader has it too.
const PLAIN_FADE: u32 = 50;

#[derive(Default)]
pub struct ParticleTable {
    /// The shader's records. Word 0 is the index of a list that starts with the number of lanes,
    /// and then has, for each variation and each lane, the index of a run's record.
    pub words: Vec<u32>,
    /// In draw order, each with its lane and how many births before the newest it shows.
    pub quads: Vec<[usize; 2]>,
    /// For each variation, the tick at which it ends.
    pub ends: Vec<u32>,
    /// For each variation, how many ticks after the start of a fade it ends.
    pub fade_ends: Vec<u32>,
    /// The least and greatest position of any particle, and the greatest factor of any one's size.
    pub centres: [Vec2; 2],
    pub largest_scale: f32,
    /// The greatest age of a particle that stays behind when the effect moves, or 0 if none does.
    pub ticks_left_behind: u32,
    /// The last tick at which such a particle is born.
    pub last_birth_left_behind: u32,
    /// How many are alive at once, on average.
    pub usual_count: f32,
    /// If the limits left some emitters with fewer takes than were wanted, how many those have.
    pub shortfall: Option<usize>,
}

/// A take that is in the table.
struct Stored {
    /// The index of each lane's record.
    runs: BTreeMap<Lane, u32>,
    end: u32,
    fade_end: u32,
}

/// The takes of one of the emitters that the system starts with.
struct Origin {
    emitter: usize,
    wanted: usize,
    takes: Vec<Stored>,
}

struct Builder<'a> {
    emitters: &'a [Emitter],
    /// For each emitter, the index of the record that says how to draw its particles.
    styles: Vec<u32>,
    words: Words,
    /// How many each lane needs.
    quads: BTreeMap<Lane, usize>,
    table: ParticleTable,
}

/// With `variations` 0, emitters that cost more to simulate vary less.
pub fn particle_table(
    emitters: &[Emitter],
    sheets: &BTreeMap<String, Sheet>,
    atlas: &Atlas,
    variations: usize,
) -> Result<ParticleTable> {
    let mut words = Words::new();
    let picture =
        |emitter: &Emitter| sheets.get(&emitter.image).map(|&it| (it, atlas.regions[it.index]));
    let styles =
        emitters.iter().map(|emitter| words.add_style(emitter, picture(emitter))).collect();
    let mut builder =
        Builder { emitters, styles, words, quads: BTreeMap::new(), table: Default::default() };

    let (mut work, mut origins) = (0, Vec::new());
    for origin in (0..emitters.len()).filter(|&index| !emitters[index].is_fade_target()) {
        let before = work;
        let (stored, is_random) = builder.add_take(origin, 0, &mut work)?;
        let usual = (USUAL_WORK / (work - before).max(1)).clamp(USUAL_TAKES[0], USUAL_TAKES[1]);
        let wanted = variation_count(variations, usual);
        let wanted = if is_random { wanted } else { 1 };
        origins.push(Origin { emitter: origin, wanted, takes: vec![stored] });
    }
    for number in 1..origins.iter().map(|origin| origin.wanted).max().unwrap_or(0) {
        for origin in origins.iter_mut().filter(|origin| number < origin.wanted) {
            if work > MOST_WORK || builder.words.all.len() > MOST_WORDS / 2 {
                builder.table.shortfall.get_or_insert(number);
                break;
            }
            let mut own_work = 0;
            origin.takes.push(builder.add_take(origin.emitter, number, &mut own_work)?.0);
            work += own_work;
        }
    }
    let takes: Vec<_> = origins.into_iter().map(|origin| origin.takes).collect();
    Ok(builder.finish(&takes, variation_count(variations, USUAL_VARIATIONS)))
}

impl Builder<'_> {
    /// Also gives whether it is random.
    fn add_take(
        &mut self,
        origin: usize,
        number: usize,
        work: &mut usize,
    ) -> Result<(Stored, bool)> {
        let outcome = Take::record(self.emitters, origin, number, work).and_then(|take| {
            self.table.usual_count += if number == 0 { mean_count(&take.run) } else { 0.0 };
            let stored = self.store(&take, origin);
            at_most(
                MOST_QUADS,
                self.quads.values().sum(),
                "particles from the newest to the oldest alive",
            )?;
            at_most(MOST_WORDS, self.words.all.len(), "numbers in its table")?;
            Ok((stored, take.is_random))
        });
        outcome.map_err(|error| error.in_emitter(origin, &self.emitters[origin].name))
    }

    /// A run's record is its births; its style; its fade; whether its particles stay behind; and,
    /// if it follows a fade, the tick before which that must start.
    fn store(&mut self, take: &Take, origin: usize) -> Stored {
        let end = take.run.end.unwrap_or(NEVER);
        let fade = take
            .fade
            .as_ref()
            .map(|fade| (fade, [self.words.add_paths(&fade.twins), fade.twins.len() as u32]));
        let mut runs = BTreeMap::new();
        for (run, is_after_fade) in
            [(&take.run, false)].into_iter().chain(fade.map(|(it, _)| (&it.later, true)))
        {
            for (lane, paths) in lanes::split(run, origin, is_after_fade) {
                let quads = self.quads.entry(lane).or_default();
                *quads = lanes::quads_needed(&paths, run.looping).max(*quads);
                let fade = fade.filter(|_| !is_after_fade).map_or(0, |(fade, twins)| {
                    let target = &self.emitters[fade.target];
                    let style = if target.image.is_empty() { 0 } else { self.styles[fade.target] };
                    self.words.add_fade(
                        twins,
                        fade.ticks,
                        style,
                        Blend::between(&self.emitters[lane.emitter], target),
                    )
                });
                let stays = [lane.pictured_by, lane.emitter]
                    .iter()
                    .any(|&it| self.emitters[it].has(Flag::ParticlesDontFollow));
                if stays {
                    self.note_left_behind(&paths, run.looping.is_some() || is_after_fade);
                }
                let births = self.words.add_births(&paths, run.looping);
                let rest = [
                    self.styles[lane.pictured_by],
                    fade,
                    stays.into(),
                    if is_after_fade { end } else { 0 },
                ];
                runs.insert(lane, self.words.append(&[&births[..], &rest].concat()));
            }
        }
        Stored {
            runs,
            end,
            fade_end: fade.map_or(PLAIN_FADE, |(it, _)| it.later.end.unwrap_or(NEVER)),
        }
    }

    fn note_left_behind(&mut self, paths: &[&Path], may_be_born_later: bool) {
        for path in paths {
            // One that never ends needs the positions kept from the start until its birth.
            let age = if path.repeat.is_some() { path.birth + 1 } else { path.ticks_known };
            let birth = if may_be_born_later { NEVER - 1 } else { path.birth + path.delay };
            self.table.ticks_left_behind = self.table.ticks_left_behind.max(path.delay + age);
            self.table.last_birth_left_behind = self.table.last_birth_left_behind.max(birth);
        }
    }

    fn finish(self, takes: &[Vec<Stored>], variations: usize) -> ParticleTable {
        let Self { mut words, quads, mut table, .. } = self;
        words.all[0] = words.append(&[quads.len() as u32]);
        let is_random = takes.iter().any(|takes| takes.len() > 1);
        for variation in 0..if is_random { variations } else { 1 } {
            // Once the takes have all been used, each emitter goes on through its own at another pace.
            let pick =
                |order: usize, count: usize| (variation + order * (variation / count)) % count;
            let chosen: Vec<_> =
                takes.iter().enumerate().map(|(order, it)| &it[pick(order, it.len())]).collect();
            let runs: BTreeMap<_, _> = chosen.iter().flat_map(|take| &take.runs).collect();
            words.all.extend(quads.keys().map(|lane| runs.get(lane).map_or(0, |&&run| run)));
            table.ends.push(chosen.iter().map(|take| take.end).max().unwrap_or(0));
            table.fade_ends.push(chosen.iter().map(|take| take.fade_end).max().unwrap_or(0));
        }
        for (index, (lane, count)) in quads.into_iter().enumerate() {
            // Each particle that ends in a cross-fade starts an emitter, which is drawn after the others.
            let is_oldest_first = lane.is_cross_faded && !lane.is_after_fade;
            table.quads.extend(
                (0..count).map(|at| [index, if is_oldest_first { count - 1 - at } else { at }]),
            );
        }
        let Words { all, centres, largest_scale, .. } = words;
        ParticleTable { words: all, centres, largest_scale, ..table }
    }
}

fn mean_count(run: &Run) -> f32 {
    let last = run.end.or(run.paths.iter().map(|path| path.birth + path.ticks_shown).max());
    run.paths.iter().map(|path| path.ticks_shown as f32).sum::<f32>()
        / last.unwrap_or(1).max(1) as f32
}
