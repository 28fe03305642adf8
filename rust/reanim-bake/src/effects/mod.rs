//! Particle systems and trails, as tables that the runtime only has to draw.
//!
//! A particle system is simulated here, several times over. Each *run* of an emitter is a list of
//! *paths*, one for each particle, and a path has *keys* for each number that the shader needs.
//! A *take* is a run with what a fade-out of it needs, and a *variation* picks one take for each
//! emitter that the system starts with, its *origin*.

mod keys;
mod lanes;
mod path;
mod resolve;
mod run;
mod seam;
mod table;
mod takes;
mod trail;
mod words;

pub use resolve::{ResolvedEffect, Sheet, resolve};
pub use table::{ParticleTable, particle_table};
pub use trail::{TrailTable, trail_table};
