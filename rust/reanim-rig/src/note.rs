/// Something that compiling does and the user may not expect.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Note {
    #[error(
        "Clip {other:?} shares frames with {clip:?}, so in the file it also gets the edit of {part} at {seconds:.2} s."
    )]
    SharedEdit { clip: String, other: String, part: String, seconds: f32 },
    #[error(
        "Clips {clip:?} and {other:?} share a frame and give {part} different edits. The file has that of {clip:?} at {seconds:.2} s."
    )]
    Conflict { clip: String, other: String, part: String, seconds: f32 },
    #[error(
        "Clip {other:?} shares frames with {clip:?}, whose length has changed, so in the file it changes too."
    )]
    SharedLength { clip: String, other: String },
    #[error(
        "Clip {clip:?} is marked by the part {part}, which is shown outside it. So in the file the clip is longer."
    )]
    MarkerShownOutside { clip: String, part: String },
    #[error(
        "The file also has a clip {0:?}, as a part has that name after anim_. Rename the part to remove it."
    )]
    UnintendedClip(String),
}
