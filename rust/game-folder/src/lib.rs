//! The game's files on disk: finding and decoding what a file refers to, recording what an import
//! has read, converting, unpacking and packing.
//!
//! Paths within an [`Index`] are relative to its root, with `/`. A name from a file is only ever a
//! key into the index, so it cannot lead outside the root.

mod asset;
mod claim;
pub mod convert;
pub mod disk;
mod error;
mod font;
pub mod for_godot;
mod index;
mod inputs;
mod lookup;
mod pack;
mod parts;
pub mod paths;
mod picture;
mod record;
mod spare_pictures;
mod unpack;
mod visible_copy;

pub use asset::Asset;
pub use claim::Claim;
pub use error::{Fault, FileError};
pub use font::{BitmapFont, Lettering};
pub use index::Index;
pub use inputs::Inputs;
pub use lookup::{PictureFiles, Search, short_id};
pub use pack::{Pack, Packed};
pub use picture::{EncodedPicture, Picture};
pub use record::Record;
pub use unpack::{Unpack, Unpacked};
