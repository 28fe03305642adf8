use crate::{Encoding, PictureNumbers};

/// What a file does not say about itself, for reading and writing it.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Of compiled files and text. JSON and `.xnb` are always Unicode.
    pub encoding: Encoding,
    pub picture_numbers: Option<PictureNumbers>,
}
