//! Problems that leave the scene usable.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Warning {
    #[error("picture {id:?} was not found and draws nothing; looked for {sought}")]
    MissingPicture { id: String, sought: String },
    #[error("picture {id:?} draws nothing, as res://{path} cannot be read: {cause}")]
    UnreadablePicture { id: String, path: String, cause: String },
    #[error("res://{path} is not used, as it cannot be read: {cause}")]
    UnreadableManifest { path: String, cause: String },
    #[error("layer {layer:?} shows nothing for {text:?}: {problem}")]
    Attacher { layer: String, text: String, problem: String },
    #[error("font {id:?} is replaced by the default one, as it cannot be read: {cause}")]
    UnreadableFont { id: String, cause: String },
    #[error("{0}")]
    Ignored(String),
    #[error("import setting {setting:?}: {problem}")]
    Setting { setting: String, problem: String },
}

impl Warning {
    pub(crate) fn setting(setting: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Setting { setting: setting.into(), problem: problem.into() }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::MissingPicture { .. } => "missing pictures",
            Self::UnreadablePicture { .. } => "unreadable pictures",
            Self::UnreadableManifest { .. } => "uses of an unreadable resources.xml",
            Self::Attacher { .. } => "attachers that show nothing",
            Self::UnreadableFont { .. } => "unreadable fonts",
            Self::Ignored(_) => "ignored parts of files",
            Self::Setting { .. } => "import settings with no effect",
        }
    }
}

/// A line for each kind of warning, with its count and an example.
pub fn summarise(warnings: &[(String, Warning)]) -> Vec<String> {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in warnings {
        kinds.entry(entry.1.kind()).or_default().push(entry);
    }
    let line = |(kind, entries): (&str, Vec<&(String, Warning)>)| {
        let files = entries.iter().map(|(file, _)| file).collect::<BTreeSet<_>>().len();
        let (count, (file, example)) = (entries.len(), entries[0]);
        format!("{count} {kind} in {files} file(s), such as {file}: {example}")
    };
    kinds.into_iter().map(line).collect()
}
