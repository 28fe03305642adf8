//! Behaviour graphs: from the text of a `.behavior` file to a checked, flat [`Graph`].
//!
//! [`Document::parse`] reads the text, which names a scene. [`Document::check`] then holds it
//! against what that scene has, its [`Rig`].

mod check;
mod condition;
pub mod diagram;
mod document;
pub mod graph;
pub mod limits;
mod problem;
mod rig;
mod syntax;

pub use check::Checked;
pub use document::Document;
pub use graph::Graph;
pub use problem::Problem;
pub use rig::{Part, Rig, RigClip};
