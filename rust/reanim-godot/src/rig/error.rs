use game_folder::FileError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Format(#[from] popcap::Error),
    #[error("{0} is not a scene whose root is a ReanimRig")]
    NotARig(String),
    #[error("{0:?} is not a res:// path that ends in .tscn")]
    BadScenePath(String),
    #[error("{0} is there already; choose another name, or delete it first")]
    FileExists(String),
    #[error("Godot could not save {0}")]
    NotSaved(String),
    #[error(
        "its `output` must be a res:// path that ends in .reanim.compiled or .reanim, and is {0:?}"
    )]
    BadOutput(String),
    #[error("it was made by a later version of the addon")]
    LaterFormat,
    #[error("it needs one AnimationPlayer, and has {0}")]
    PlayerCount(usize),
    #[error("two of its libraries have a clip named {0:?}")]
    RepeatedClip(String),
    #[error("the texture of {0} has no pixels that can be saved")]
    UnreadableTexture(String),
    #[error("it was not made from a file, so it has no original")]
    NoOriginal,
    #[error("{0} has been changed by something else, and was left as it is")]
    OutputChanged(String),
}

impl Error {
    pub fn code(&self) -> godot::global::Error {
        use godot::global::Error as Code;
        match self {
            Self::FileExists(_) | Self::OutputChanged(_) => Code::ERR_ALREADY_EXISTS,
            Self::File(_) | Self::NotSaved(_) => Code::FAILED,
            _ => Code::ERR_INVALID_DATA,
        }
    }
}
