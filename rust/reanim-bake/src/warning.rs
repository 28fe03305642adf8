//! Problems that leave the scene usable.

use game_folder::{FileError, Inputs};
use popcap::suggest::Unknown;

use crate::presets::USER_FILE;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Warning {
    #[error("picture {id:?} was not found and draws nothing; looked for {sought}")]
    MissingPicture { id: String, sought: String },
    #[error(
        "picture {0} draws nothing; for a file that numbers its pictures, set the import option \
         pictures/numbers to the table that lists it"
    )]
    UnknownPictureNumber(String),
    #[error("picture {id:?} draws nothing: {error}")]
    UnreadablePicture { id: String, error: FileError },
    #[error("picture {id:?} may look wrong: {error}")]
    FlawedPicture { id: String, error: FileError },
    #[error("pictures may be missing, because of {0}")]
    UnreadableManifest(FileError),
    #[error("layer {layer:?} shows nothing for {text:?}: {problem}")]
    Attacher { layer: String, text: String, problem: Problem },
    #[error("font {id:?} is replaced by the default one: {error}")]
    UnreadableFont { id: String, error: FileError },
    #[error(transparent)]
    Note(popcap::Error),
    #[error("import setting {setting:?}: {problem}")]
    Setting { setting: String, problem: Problem },
    #[error("`{key}` for this file in res://{USER_FILE}: {problem}")]
    Preset { key: String, problem: Problem },
}

/// Why a setting, a preset or an attacher has no effect.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Value(#[from] popcap::Error),
    #[error("there is no folder {0:?} in the project")]
    MissingFolder(String),
    #[error("layer {0:?} is never shown")]
    NeverShown(String),
    #[error("{range:?} is not a range within frames 0-{last}")]
    BadRange { range: String, last: usize },
    #[error("{0:?} is not names and phases from 0 to 1, as in \"bite 0.14, bite 0.68\"")]
    BadEvents(String),
    #[error("{0:?} is none of @look, -layer, +layer and layer=PICTURE")]
    BadLookStep(String),
    #[error("some emitters get only {0} variations, as more would make the effect too large")]
    FewerVariations(usize),
    #[error("there are too many pictures for the Baked layout, so the Sprites layout is used")]
    TooManyPagesToBake,
}

impl Warning {
    pub(crate) fn setting(setting: impl Into<String>, problem: impl Into<Problem>) -> Self {
        Self::Setting { setting: setting.into(), problem: problem.into() }
    }

    pub(crate) fn missing_folders(inputs: &Inputs) -> impl Iterator<Item = Self> + use<> {
        let problems = inputs.missing_folders().into_iter().map(Problem::MissingFolder);
        problems.map(|problem| Self::setting("pictures/folders", problem))
    }

    pub(crate) fn preset(key: impl Into<String>, problem: impl Into<Problem>) -> Self {
        Self::Preset { key: key.into(), problem: problem.into() }
    }

    /// What several of these are called in a summary.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::MissingPicture { .. } | Self::UnknownPictureNumber(_) => "missing pictures",
            Self::UnreadablePicture { .. } => "unreadable pictures",
            Self::FlawedPicture { .. } => "faulty masks",
            Self::UnreadableManifest(_) => "uses of an unreadable resources.xml",
            Self::Attacher { .. } => "attachers that show nothing",
            Self::UnreadableFont { .. } => "unreadable fonts",
            Self::Note(_) => "oddities in files",
            Self::Setting { .. } => "import settings with no effect",
            Self::Preset { .. } => "presets with no effect",
        }
    }
}
