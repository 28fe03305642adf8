use game_folder::FileError;
use popcap::suggest::Unknown;

/// Only `File` names a file. With the others, the caller should name the file being rendered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Format(#[from] popcap::Error),
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("a trail shows nothing unless something moves it")]
    Trail,
    #[error(
        "{what} would be {width} x {height} pixels, which is past the limit; lower the scale or the rate, or give a rectangle"
    )]
    TooLarge { what: &'static str, width: u64, height: u64 },
    #[error("it was cancelled")]
    Cancelled,
}
