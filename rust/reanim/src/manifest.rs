//! `properties/resources.xml`: the game's list of pictures and fonts.

use std::collections::BTreeMap;

use crate::Result;
use crate::markup::{self, Tag};

/// Keyed by upper-case id. Paths are as written, relative to the game's folder, with `/`.
#[derive(Debug, Default, PartialEq)]
pub struct Manifest {
    pub images: BTreeMap<String, Image>,
    pub fonts: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq)]
pub struct Image {
    pub path: String,
    /// Both at least 1.
    pub columns: u32,
    pub rows: u32,
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut manifest = Self::default();
        let (mut folder, mut prefix) = (String::new(), String::new());
        markup::each_tag(bytes, |tag| {
            if tag.is("SetDefaults") {
                folder = tag.attribute("path").unwrap_or(std::mem::take(&mut folder));
                prefix = tag.attribute("idprefix").unwrap_or(std::mem::take(&mut prefix));
            } else if let (Some(id), Some(path)) = (tag.attribute("id"), tag.attribute("path")) {
                let id = format!("{prefix}{id}").to_uppercase();
                let path = format!("{folder}/{path}").replace('\\', "/");
                if tag.is("Image") {
                    let (columns, rows) = (cells(tag, "cols"), cells(tag, "rows"));
                    manifest.images.insert(id, Image { path, columns, rows });
                } else if tag.is("Font") {
                    manifest.fonts.insert(id, path);
                }
            }
            Ok(())
        })?;
        Ok(manifest)
    }
}

fn cells(tag: &Tag, name: &str) -> u32 {
    tag.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
