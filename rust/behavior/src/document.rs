use popcap::Encoding;

use crate::check::{self, Checked};
use crate::limits::MOST_BYTES;
use crate::{Problem, Rig, syntax};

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
        let text = Encoding::decode_unicode_file(bytes).map_err(|error| Problem {
            line: error.place.line.unwrap_or(1),
            column: 1,
            message: error.cause.to_string(),
        });
        let text = text?.into_owned();
        let file = toml::from_str(&text).map_err(|error| {
            Problem::at(&text, error.span().map_or(0, |span| span.start), error.message().trim())
        })?;
        Ok(Self { text, file })
    }

    pub fn scene(&self) -> &str {
        self.file.scene.get_ref()
    }

    /// The file's text with another `scene`, and all else as it was written.
    pub fn text_with_scene(&self, scene: &str) -> String {
        let mut text = self.text.clone();
        text.replace_range(self.file.scene.span(), &toml::Value::from(scene).to_string());
        text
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
