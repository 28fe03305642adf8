//! Records a system until it ends, or until the rest of it can be a loop.

use particles::simulation::{Outlook, Shown, System};
use particles::{Emitter, limits};
use popcap::Result;
use popcap::limits::at_most;

use super::path::Path;
use super::seam::{Loop, Search};

const MOST_PATHS: usize = 100_000;
const MOST_KEYS: usize = 2_000_000;

pub(super) struct Run {
    /// In the order of their births.
    pub paths: Vec<Path>,
    pub looping: Option<Loop>,
    /// The tick at which its last emitter has gone, if there is one.
    pub end: Option<u32>,
}

struct Recorder<'a> {
    emitters: &'a [Emitter],
    /// The descendants of the particles with these ids are recorded.
    ancestors: std::ops::RangeInclusive<u32>,
    /// By tick, the latest id that had been given out.
    last_ids: Vec<u32>,
    paths: Vec<Path>,
    /// By id, the index of its path.
    indices: Vec<Option<u32>>,
    key_count: usize,
    search: Search,
    /// Whether any path has grown in this tick.
    is_busy: bool,
}

impl Run {
    /// The system's present state is tick 0. Particles that descend from one with an id below
    /// `first_id` are left out.
    pub fn record(system: &mut System, emitters: &[Emitter], first_id: u32) -> Result<Self> {
        let mut recorder = Recorder {
            emitters,
            ancestors: first_id..=u32::MAX,
            last_ids: Vec::new(),
            paths: Vec::new(),
            indices: Vec::new(),
            key_count: 0,
            search: Search::new(system.cycle()),
            is_busy: false,
        };
        let (mut end, mut stream_end) = (None, None);
        for tick in 0.. {
            recorder.take_tick(system)?;
            end = end.or(system.has_ended().then_some(tick));
            let outlook = system.outlook();
            let has_streamed_enough = match outlook {
                Outlook::Streams => recorder.search.has_enough(tick),
                Outlook::Settling => {
                    tick as usize > limits::TICKS && recorder.search.has_enough(tick)
                }
                Outlook::Ends | Outlook::Settled => false,
            };
            if has_streamed_enough && stream_end.is_none() {
                (stream_end, recorder.ancestors) = (Some(tick), first_id..=system.last_id);
            }
            if !recorder.is_busy && (end.or(stream_end).is_some() || outlook == Outlook::Settled) {
                break;
            }
            system.step()?;
        }
        let Recorder { mut paths, search, .. } = recorder;
        paths.sort_by_cached_key(|path| (path.first.ancestor, path.first.id));
        let looping = stream_end.and_then(|last_tick| search.find_loop(&paths, last_tick));
        paths.retain(|path| looping.is_none_or(|it| path.birth < it.start + it.period));
        Ok(Self { paths, looping, end })
    }
}

impl Recorder<'_> {
    fn take_tick(&mut self, system: &System) -> Result<()> {
        self.is_busy = false;
        self.last_ids.push(system.last_id);
        self.indices.resize(system.last_id as usize + 1, None);
        system.each_shown(|shown| self.see(shown, false));
        system.each_lingering(|shown| self.see(shown, true));
        at_most(MOST_PATHS, self.paths.len(), "particles born in one run")?;
        at_most(MOST_KEYS, self.key_count, "changes of course in one run").map(drop)
    }

    fn see(&mut self, shown: &Shown, is_lingering: bool) {
        match self.indices[shown.id as usize].map(|index| &mut self.paths[index as usize]) {
            Some(path) if path.repeat.is_none() => {
                self.key_count += path.extend(shown, is_lingering)
            }
            None if !is_lingering && self.ancestors.contains(&shown.ancestor) => {
                self.begin_path(shown)
            }
            _ => return,
        }
        self.is_busy = true;
    }

    fn begin_path(&mut self, shown: &Shown) {
        let tick = self.last_ids.len() as u32 - 1;
        let birth = self.last_ids.partition_point(|&last_id| last_id < shown.ancestor) as u32;
        if *self.ancestors.end() == u32::MAX {
            self.search.note_birth(birth, tick - birth + shown.life);
        }
        self.indices[shown.id as usize] = Some(self.paths.len() as u32);
        self.paths.push(Path::new(
            shown,
            birth,
            tick - birth,
            self.search.cycle,
            &self.emitters[shown.emitter],
        ));
    }
}
