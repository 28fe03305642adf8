//! How the game runs a particle system, a tick at a time.
//!
//! In a cross-fade, each particle gets a *twin* in a new emitter, the *heir* of its own. Only the
//! twin is shown, blended with its *source*, and the source goes when the twin does. The first of
//! a chain of sources is the *ancestor*. A *lingering* particle has gone, but is still moved, in case a
//! cross-fade needs it. An emitter's *slot* is its place among those running, and its *index* that in
//! the file.

mod birth;
mod look;
mod observing;
mod particle;
mod rolls;
mod running;
mod system;

pub use look::{Blend, Look};
pub use observing::{Outlook, Shown};
pub use rolls::Dice;
pub use system::{FADE_OUT, System, fade_target};
