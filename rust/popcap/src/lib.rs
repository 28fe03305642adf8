//! What the game's file formats share, and the formats that are not animations. Nothing here
//! touches the file system.

mod cursor;
mod encoding;
mod error;
pub mod font;
pub mod limits;
pub mod manifest;
pub mod markup;
mod numbers;
pub mod pak;
pub mod suggest;
pub mod wrapper;

pub use cursor::Cursor;
pub use encoding::Encoding;
pub use error::{Cause, Error, Notes, Place, Result};
pub use numbers::PictureNumbers;
