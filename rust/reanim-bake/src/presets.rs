//! What the stock game's code knows and its files do not, read from `presets/stock.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use wildmatch::WildMatch;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Presets {
    /// Patterns over clip names. `held` wins.
    looped: Vec<String>,
    held: Vec<String>,
    /// Patterns over the names of clips that show a character at rest.
    resting: Vec<String>,
    files: BTreeMap<String, FilePreset>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FilePreset {
    /// Patterns over the names of layers to offer as clips.
    pub extra_clips: Vec<String>,
    pub looped: Vec<String>,
    pub looks: BTreeMap<String, String>,
}

pub(crate) fn matches_any(patterns: &[String], name: &str) -> bool {
    patterns.iter().any(|pattern| WildMatch::new_case_insensitive(pattern.trim()).matches(name))
}

impl Presets {
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text)
    }

    pub(crate) fn for_file(&self, name: &str) -> Option<&FilePreset> {
        self.files.iter().find(|(file, _)| file.eq_ignore_ascii_case(name)).map(|(_, file)| file)
    }

    pub(crate) fn loops(&self, clip: &str) -> bool {
        matches_any(&self.looped, clip) && !matches_any(&self.held, clip)
    }

    pub(crate) fn rests(&self, clip: &str) -> bool {
        matches_any(&self.resting, clip)
    }
}
