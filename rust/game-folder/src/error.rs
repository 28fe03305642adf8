use std::path::Path;

use reanim::Span;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{path}: {fault}")]
pub struct FileError {
    /// As the user knows it.
    pub path: String,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Fault {
    /// In the system's words.
    #[error("{0}")]
    Io(String),
    #[error(transparent)]
    Format(#[from] popcap::Error),
    #[error("it is not a res:// path within the project")]
    OutsideProject,
    #[error("it is {width} x {height} pixels, and the limit is {limit} a side")]
    PictureSize { width: u32, height: u32, limit: u32 },
    #[error("there is no picture {0:?} for it")]
    MissingPicture(String),
    #[error("it holds no files for a pak")]
    NothingToPack,
    #[error("it is there already; --overwrite replaces it")]
    Exists,
    #[error("its name is not Unicode; rename it")]
    NameNotUnicode,
    #[error("both it and its copy {0} have been edited; make them the same, or delete one")]
    BothEdited(String),
    #[error("it changed while it was being packed")]
    ChangedWhilePacking,
    #[error("there is no mask {0:?}")]
    MissingMask(String),
    #[error("the mask is ignored, as it is {} x {} pixels and not {} x {}", size.0, size.1, wanted.0, wanted.1)]
    MaskSize { size: (u32, u32), wanted: (u32, u32) },
    #[error("an effect can be written as pc or as text, not as {0}")]
    NoEffectsIn(reanim::Flavour),
    #[error("the output's ending is that of another kind of file; for this effect it is .{0}")]
    UnsuitableEnding(&'static str),
    #[error("the {0} flavour has no <bm>, so additive layers draw normally")]
    DropsBlendModes(reanim::Flavour),
    #[error("padding the short layers changes clip {name:?} from {} to {}", frames(.before), frames(.after))]
    PaddingChangesClip { name: String, before: Option<Span>, after: Option<Span> },
    #[error(
        "picture {0} stays a number, as no table lists it; give one as the import option \
         pictures/numbers, or as --picture-numbers"
    )]
    KeepsPictureNumber(u32),
}

fn frames(span: &Option<Span>) -> String {
    span.map_or("no clip".into(), |Span { first, last }| format!("frames {first}-{last}"))
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl From<popcap::Cause> for Fault {
    fn from(cause: popcap::Cause) -> Self {
        Self::Format(cause.into())
    }
}

impl Fault {
    pub fn needs_picture_numbers(&self) -> bool {
        matches!(self, Self::Format(error) if error.cause == popcap::Cause::NeedsPictureNumbers)
    }
}

impl FileError {
    /// For `map_err`, with a path of the system.
    pub fn on_disk<F: Into<Fault>>(path: &Path) -> impl Fn(F) -> Self {
        move |fault| Self { path: path.display().to_string(), fault: fault.into() }
    }

    /// For `map_err`, with a path relative to a Godot project.
    pub fn in_project<F: Into<Fault>>(path: &str) -> impl Fn(F) -> Self {
        move |fault| Self { path: format!("res://{path}"), fault: fault.into() }
    }
}
