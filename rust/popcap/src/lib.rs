//! What the game's file formats share, and the formats that are not animations. Nothing here
//! touches the file system.

pub mod append;
mod content;
mod cursor;
pub mod effect_hashes;
pub mod elements;
mod encoding;
mod error;
pub mod file_name;
pub mod font;
pub mod limits;
pub mod manifest;
pub mod markup;
mod numbers;
mod options;
pub mod pak;
pub mod suggest;
pub mod wrapper;

pub use content::Content;
pub use cursor::Cursor;
pub use encoding::Encoding;
pub use error::{Cause, Error, Notes, Place, Result, quoted};
pub use numbers::PictureNumbers;
pub use options::Options;
