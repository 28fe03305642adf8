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
        "In the file, clip {clip:?} lasts for as long as the part {part} is visible. That part is also visible in other clips, so the clip gets longer."
    )]
    MarkerShownOutside { clip: String, part: String },
    #[error(
        "The file gets an extra clip {0:?}, because a part's name is anim_ followed by that name. Rename the part to avoid this."
    )]
    UnintendedClip(String),
}
