//! Behaviour graphs: from the text of a `.behavior` file to a checked, flat [`Graph`].
//!
//! [`Document::parse`] reads the text, which names a scene. [`Document::check`] then holds it
//! against what that scene has, its [`Rig`].

mod check;
mod condition;
pub mod diagram;
pub mod graph;
mod problem;
mod rig;
mod syntax;

pub use check::Checked;
pub use graph::Graph;
pub use problem::Problem;
pub use rig::{Part, Rig, RigClip};

pub const MOST_BYTES: usize = 1 << 20;
/// Counting a named node once for each use.
pub const MOST_NODES: usize = 4096;
pub const MOST_DEPTH: usize = 32;
/// Sets of parts that the masks tell apart.
pub const MOST_REGIONS: usize = 8;

pub struct Document {
    text: String,
    file: syntax::File,
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MOST_BYTES {
            return Err(Problem::at(
                "",
                0,
                format!("the file is past the limit of {MOST_BYTES} bytes"),
            ));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let file = toml::from_str(&text).map_err(|error| {
            Problem::at(&text, error.span().map_or(0, |span| span.start), error.message().trim())
        })?;
        Ok(Self { text, file })
    }

    pub fn scene(&self) -> &str {
        self.file.scene.get_ref()
    }

    /// The part or bone whose position track moves the character.
    pub fn root_motion(&self) -> Option<&str> {
        self.file.root_motion.as_ref().map(|name| name.get_ref().as_str())
    }

    pub fn problem_with_scene(&self, message: impl Into<String>) -> Problem {
        Problem::at(&self.text, self.file.scene.span().start, message)
    }

    /// Without a rig, names of clips and parts are taken on trust.
    pub fn check(&self, rig: Option<&Rig>) -> Checked {
        check::check(&self.text, &self.file, rig)
    }
}
