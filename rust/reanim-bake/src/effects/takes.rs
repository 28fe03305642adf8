//! All that one variation needs of one of the emitters that a system starts with.

use particles::Property::{CrossFadeDuration, ParticleDuration, SystemDuration};
use particles::simulation::{FADE_OUT, System, fade_target};
use particles::{Emitter, Flag, limits};
use popcap::Result;

use super::path::Path;
use super::run::Run;

/// Enough that particles which fade out together do not seem to move as one.
const LONE_TWINS: usize = 8;
/// The latest tick from which a fade is recorded.
const FADE_START: u32 = 100;

pub(super) struct Take {
    pub run: Run,
    /// If the file has a FadeOut emitter.
    pub fade: Option<Fade>,
    /// Whether another seed could give another take.
    pub is_random: bool,
}

/// A script can fade an effect out at any tick, so the shader joins twins to the particles that are
/// alive then. What is born later is recorded from one typical tick.
pub(super) struct Fade {
    /// The index of the FadeOut emitter.
    pub target: usize,
    pub ticks: u32,
    pub twins: Vec<Path>,
    pub later: Run,
}

impl Take {
    /// `work` is the count for [`particles::limits::PARTICLE_TICKS`], and grows by this take's.
    pub fn record(
        emitters: &[Emitter],
        index: usize,
        variation: usize,
        work: &mut usize,
    ) -> Result<Self> {
        let seed = seed(index, variation);
        let target = fade_target(emitters, FADE_OUT);
        let mut is_random = false;
        let mut with_system = |act: &mut dyn FnMut(&mut System) -> Result<Run>| {
            let mut system = System::idle(emitters, seed);
            system.work = *work;
            let run = act(&mut system);
            (*work, is_random) = (system.work, is_random || system.dice.was_rolled);
            run
        };
        let run = with_system(&mut |system| {
            system.lingering_ticks =
                target.map_or(0, |target| longest_twin_life(&emitters[target]));
            system.start(index)?;
            Run::record(system, emitters, 0)
        })?;
        let Some(target) = target else { return Ok(Self { run, fade: None, is_random }) };

        let later = with_system(&mut |system| {
            system.start(index)?;
            (0..run.end.map_or(FADE_START, |end| FADE_START.min(end / 2)))
                .try_for_each(|_| system.step())?;
            let first_id = system.last_id + 1;
            system.cross_fade(target)?;
            Run::record(system, emitters, first_id)
        })?;
        let (mut ids, mut ticks) = Default::default();
        let lone = with_system(&mut |system| {
            (ids, ticks) = system.start_lone_twins(target, LONE_TWINS)?;
            Run::record(system, emitters, 0)
        })?;
        let twins = lone.paths.into_iter().filter(|path| ids.contains(&path.first.id)).collect();
        Ok(Self { run, fade: Some(Fade { target, ticks, twins, later }), is_random })
    }
}

/// For the first emitter it is the variation's number, so that `System::new` can replay a take.
fn seed(index: usize, variation: usize) -> u64 {
    (index as u64) << 32 | variation as u64
}

/// A twin ends with its own life or its emitter's, each of which is the fade's by default.
fn longest_twin_life(target: &Emitter) -> u32 {
    let longest = |property| {
        let nodes =
            &target.track(if target.sets(property) { property } else { CrossFadeDuration }).0;
        nodes.iter().map(|node| node.low.max(node.high) as u32).max().unwrap_or(0)
    };
    let own = if target.has(Flag::ParticleLoops) { u32::MAX } else { longest(ParticleDuration) };
    let of_emitter =
        if target.has(Flag::SystemLoops) { limits::TICKS as u32 } else { longest(SystemDuration) };
    own.min(of_emitter)
}
