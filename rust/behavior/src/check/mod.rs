//! From what a file says to a [`crate::Graph`], noting every mistake on the way.

mod blend;
mod checker;
mod clip;
mod file;
mod layers;
mod machine;
mod nodes;

pub use file::{Checked, check};
