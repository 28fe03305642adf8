//! `properties/resources.xml`: the game's list of pictures and fonts.

use std::collections::{BTreeMap, BTreeSet};

use crate::markup::{self, Tag};
use crate::{Cause, Encoding, Notes, Result, limits};

/// Keyed by upper-case id. Paths are as written, relative to the game's folder, with `/`.
#[derive(Debug, Default, PartialEq)]
pub struct Manifest {
    pub images: BTreeMap<String, Image>,
    fonts: BTreeMap<String, String>,
    /// About the entries that were left out.
    pub notes: Notes,
    /// The ids of the entries that were left out, as far as those can be read.
    pub left_out: BTreeSet<String>,
}

#[derive(Debug, PartialEq)]
pub struct Image {
    /// With or without an ending.
    pub path: String,
    /// Both at least 1.
    pub columns: u32,
    pub rows: u32,
    pub mask: Mask,
    /// The colour of a picture that is only a mask.
    pub mask_colour: [u8; 3],
    /// Why `mask_colour` is black instead of what the entry says.
    pub colour_fault: Option<Cause>,
}

#[derive(Debug, PartialEq)]
pub enum Mask {
    /// `_name` or `name_` beside the picture, if there is one.
    Companion,
    /// `noalpha`.
    None,
    /// `alphaimage`: the path of a mask for the whole picture.
    Whole(String),
    /// `alphagrid`: the path of a mask that is repeated in every cel.
    EachCel(String),
}

/// A font's path that names another font's id.
const FONT_REFERENCE: &str = "!ref:";

impl Manifest {
    pub fn read(bytes: &[u8], encoding: Encoding) -> Result<Self> {
        let mut manifest = Self::default();
        let (mut folder, mut prefix) = (String::new(), String::new());
        // Comments are often in some code page. Only the entries have to be readable.
        let text = encoding.decode_file_lossily(bytes);
        markup::each_tag(&text, |tag, offset| {
            if tag.is("SetDefaults") {
                for (name, default) in [("path", &mut folder), ("idprefix", &mut prefix)] {
                    if let Some(value) = tag.attribute(name) {
                        // Every later entry gets a copy.
                        limits::check_string(&value)?;
                        *default = value;
                    }
                }
                return Ok(());
            }
            let path_in = |name| tag.attribute(name).map(|path| full_path(&folder, &path));
            let Some(path) = path_in("path").filter(|_| tag.is("Image") || tag.is("Font")) else {
                return Ok(());
            };
            let id = tag.attribute("id").unwrap_or_else(|| file_stem(&path).to_owned());
            let id = format!("{prefix}{id}").to_uppercase();
            let (whole, each_cel) = (path_in("alphaimage"), path_in("alphagrid"));
            let is_garbled = |text: &String| text.contains('\u{fffd}');
            if [&id, &path].into_iter().chain(&whole).chain(&each_cel).any(is_garbled) {
                let line = || markup::line_at(&text, offset);
                manifest.notes.add(encoding.mismatch(), |note| note.at_line(line()));
                manifest.left_out.insert(id);
            } else if tag.is("Font") {
                manifest.fonts.insert(id, path);
            } else {
                let mask = whole.map(Mask::Whole).or(each_cel.map(Mask::EachCel));
                manifest.images.insert(id, image(tag, path, mask));
            }
            Ok(())
        })?;
        Ok(manifest)
    }

    /// The path of the script of the font with this upper-case id.
    pub fn font(&self, id: &str) -> Option<&str> {
        let path = self.fonts.get(id)?;
        match path.strip_prefix(FONT_REFERENCE) {
            Some(other) => self.fonts.get(&other.to_uppercase()).map(String::as_str),
            None => Some(path),
        }
    }
}

fn full_path(folder: &str, path: &str) -> String {
    if path.starts_with('!') { path.into() } else { format!("{folder}/{path}").replace('\\', "/") }
}

fn file_stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn image(tag: &Tag, path: String, named_mask: Option<Mask>) -> Image {
    let count = |name| tag.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1);
    let colour = tag.attribute("alphacolor").map_or(Ok(u32::MAX), |text| {
        let digits = ["#", "0x", "0X"].iter().find_map(|mark| text.strip_prefix(mark));
        u32::from_str_radix(digits.unwrap_or(&text), 16)
            .map_err(|_| Cause::bad_value("alphacolor", &text, "a colour such as ff8000"))
    });
    let [_, mask_colour @ ..] = colour.as_ref().unwrap_or(&0).to_be_bytes();
    let usual = if tag.attribute("noalpha").is_some() { Mask::None } else { Mask::Companion };
    let mask = named_mask.unwrap_or(usual);
    Image {
        path,
        columns: count("cols"),
        rows: count("rows"),
        mask,
        mask_colour,
        colour_fault: colour.err(),
    }
}
