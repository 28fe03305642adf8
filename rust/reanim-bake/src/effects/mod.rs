//! Particle systems and trails, as tables that the runtime only has to draw.
//!
//! A particle system is simulated here, several times over. The words used for the results are:
//!
//! - *origin*: one of the emitters that the system starts with.
//! - *path*: the life of one particle, with *keys* for each number that the shader needs.
//! - *run*: the paths from one simulation of an origin, including those of emitters that it starts.
//! - *twin*: a particle of the FadeOut emitter, into which a living particle blends as it fades.
//! - *take*: a run, with the twins and the later births that fading it out needs.
//! - *variation*: a choice of one take for each origin. Each play of the effect shows one.

mod keys;
mod lanes;
mod path;
mod resolve;
mod run;
mod seam;
mod table;
mod takes;
mod trail;
mod variations;
mod words;

pub use resolve::{ResolvedEffect, Sheet, resolve};
pub use table::{ParticleTable, particle_table};
pub use trail::{TrailTable, trail_table};
