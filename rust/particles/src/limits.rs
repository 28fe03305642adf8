//! Sizes past which an effect is refused, besides those of [`popcap::limits`].

pub const EMITTERS: usize = 256;
/// Of each of the two kinds in one emitter, as in the game.
pub const FIELDS: usize = 4;
pub const TRACK_NODES: usize = 256;
/// Alive at once in one emitter; the game holds as many in all. Also emitters running at once.
pub const PARTICLES: usize = 1024;
/// A duration.
pub const TICKS: usize = 60_000;
/// The ticks of each particle and each emitter, added up over one run of a system.
pub const PARTICLE_TICKS: usize = 8_000_000;
