//! A lane is a row of quads in an effect's mesh, for particles that are drawn alike. Its first
//! quad shows the newest particle, its second the one before, and so on.

use std::collections::BTreeMap;

use super::path::Path;
use super::run::Run;
use super::seam::Loop;

/// Sorts in draw order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lane {
    /// Whether its ticks count from the start of a fade.
    pub is_after_fade: bool,
    /// Whether its emitter is one that a cross-fade starts.
    pub is_cross_faded: bool,
    /// The index of the emitter that the system started.
    pub origin: usize,
    /// See [`particles::simulation::Shown`].
    pub emitter: usize,
    pub pictured_by: usize,
}

pub(super) fn split(run: &Run, origin: usize, is_after_fade: bool) -> BTreeMap<Lane, Vec<&Path>> {
    let mut lanes = BTreeMap::<_, Vec<_>>::new();
    for path in &run.paths {
        let (emitter, pictured_by) = (path.first.emitter, path.first.pictured_by);
        let lane =
            Lane { is_after_fade, is_cross_faded: emitter != origin, origin, emitter, pictured_by };
        lanes.entry(lane).or_default().push(path);
    }
    lanes
}

/// The most quads that it takes to reach from the newest particle to the oldest that is alive.
pub(super) fn quads_needed(paths: &[&Path], looping: Option<Loop>) -> usize {
    let born_before = |tick: u32| paths.partition_point(|path| path.birth < tick);
    let born_before_end = |path: &Path| match (path.end(), looping) {
        (Some(end), Some(Loop { start, period })) if end > start => {
            let (cycles, within) = ((end - start) / period, (end - start) % period);
            born_before(start + within) + cycles as usize * (paths.len() - born_before(start))
        }
        (Some(end), _) => born_before(end),
        (None, Some(Loop { start, .. })) if born_before(start) < paths.len() => u32::MAX as usize,
        (None, _) => paths.len(),
    };
    paths.iter().enumerate().map(|(index, path)| born_before_end(path) - index).max().unwrap_or(0)
}
