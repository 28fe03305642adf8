//! The records that `runtime/shaders/particles.gdshader` reads. Each is a row of 32-bit words, and
//! refers to others by the index of their first word. 0 refers to none.

use std::collections::HashMap;

use glam::{UVec2, Vec2};
use particles::simulation::Blend;
use particles::{Emitter, Flag};

use super::Sheet;
use super::path::{CHANNELS, Path, SCALE, STRETCH, X, Y};
use super::resolve::first_cel;
use super::seam::Loop;
use crate::atlas::Region;

/// In place of a tick.
pub(super) const NEVER: u32 = i32::MAX as u32;

pub(super) struct Words {
    pub all: Vec<u32>,
    /// Where each record is, so that equal ones are stored once.
    known: HashMap<Vec<u32>, u32>,
    /// The least and greatest position of any particle.
    pub centres: [Vec2; 2],
    pub largest_scale: f32,
}

impl Words {
    /// The first word is left for the caller.
    pub fn new() -> Self {
        Self { all: vec![0], known: HashMap::new(), centres: [Vec2::ZERO; 2], largest_scale: 0.0 }
    }

    pub fn append(&mut self, record: &[u32]) -> u32 {
        self.all.extend(record);
        (self.all.len() - record.len()) as u32
    }

    fn share(&mut self, record: &[u32]) -> u32 {
        if let Some(&at) = self.known.get(record) {
            return at;
        }
        let at = self.append(record);
        self.known.insert(record.to_vec(), at);
        at
    }

    /// The picture's x, y, width and height; its columns and rows; the first cel's; and flags.
    pub fn add_style(&mut self, emitter: &Emitter, picture: Option<(Sheet, Region)>) -> u32 {
        let (grid, region) =
            picture.map_or((UVec2::ONE, Region::default()), |(it, at)| (it.grid, at));
        let fills = emitter.has(Flag::FullScreen) && picture.is_some();
        let flags = [emitter.has(Flag::Additive), fills, emitter.has(Flag::AlignToPixel)];
        let flags = (0..).zip(flags).map(|(bit, is_set)| u32::from(is_set) << bit).sum();
        let (Region { x, y, width, height, .. }, first) = (region, first_cel(emitter));
        self.share(&[x, y, width, height, grid.x, grid.y, first.x, first.y, flags])
    }

    /// For each: birth, delay, ticks shown; the start, period and drift of its repeat; and the keys
    /// of each channel. Keys are a count, and then each one's age, doubled plus 1 for a jump, and value.
    pub fn add_paths<'a>(&mut self, paths: impl IntoIterator<Item = &'a Path>) -> u32 {
        let (mut records, mut keys) = (Vec::new(), Vec::new());
        for path in paths {
            let repeat = path.repeat.unwrap_or_default();
            let shown = if path.repeat.is_some() { NEVER } else { path.ticks_shown };
            records.extend([path.birth, path.delay, shown, repeat.start, repeat.period]);
            records.extend(repeat.drift.to_array().map(f32::to_bits));
            let mut ranges = [[f32::MAX, f32::MIN]; CHANNELS];
            for (channel, range) in ranges.iter_mut().enumerate() {
                keys.clear();
                keys.push(0);
                path.keys(channel, |key| {
                    keys.extend([key.age << 1 | u32::from(key.is_jump), key.value.to_bits()]);
                    *range = [range[0].min(key.value), range[1].max(key.value)];
                });
                keys[0] = keys.len() as u32 / 2;
                records.push(self.share(&keys));
            }
            self.cover(ranges, repeat.drift.truncate() != Vec2::ZERO);
        }
        self.append(&records)
    }

    fn cover(&mut self, ranges: [[f32; 2]; CHANNELS], drifts: bool) {
        let reach = if drifts { 1e6 } else { 0.0 };
        let [low, high] = [0, 1].map(|end| Vec2::new(ranges[X][end], ranges[Y][end]));
        self.centres = [self.centres[0].min(low - reach), self.centres[1].max(high + reach)];
        let largest = |channel: usize| ranges[channel][1].max(-ranges[channel][0]);
        self.largest_scale = self.largest_scale.max(largest(SCALE) * largest(STRETCH).max(1.0));
    }

    /// The twins and their number; the fade's ticks; the twins' style, if they have a picture; and
    /// how position, spin, scale and stretch blend: 0 is the source's, 1 the twin's and 2 both.
    pub fn add_fade(&mut self, twins: [u32; 2], ticks: u32, style: u32, blends: [Blend; 4]) -> u32 {
        self.share(&[[twins[0], twins[1], ticks, style], blends.map(|blend| blend as u32)].concat())
    }

    /// The paths and their number; the first that repeats, and the loop's start and period.
    pub fn add_births(&mut self, paths: &[&Path], looping: Option<Loop>) -> [u32; 5] {
        let first =
            looping.map_or(paths.len(), |it| paths.partition_point(|path| path.birth < it.start));
        let Loop { start, period } =
            looping.filter(|_| first < paths.len()).unwrap_or(Loop { start: 0, period: 0 });
        [self.add_paths(paths.iter().copied()), paths.len() as u32, first as u32, start, period]
    }
}
