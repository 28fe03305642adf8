//! The rules that lead from an id in one file to another file.

use std::collections::BTreeSet;

use popcap::Encoding;
use popcap::manifest::{self, Manifest, Mask};

use crate::index::{Index, Kind, ManifestOrFault};
use crate::paths::is_named;
use crate::{Fault, FileError, paths};

/// What the user can set about finding files.
#[derive(Debug, Clone, Default)]
pub struct Search {
    /// Searched first for pictures: `res://` paths, or relative to the file.
    pub folders: Vec<String>,
    /// Of `resources.xml` and fonts.
    pub encoding: Encoding,
}

/// At least one of `colour` and `mask` is set.
#[derive(Debug, Clone, PartialEq)]
pub struct PictureFiles {
    pub colour: Option<String>,
    pub mask: Option<String>,
    /// Whether the mask has the size of a cel, not of the picture.
    pub mask_repeats: bool,
    /// What a mask alone is painted in.
    pub mask_colour: [u8; 3],
    pub columns: u32,
    pub rows: u32,
    /// Mistakes in its entry in `resources.xml`, such as a mask that is not there.
    pub faults: Vec<FileError>,
}

pub(crate) struct Lookup<'a> {
    pub index: &'a Index,
    /// The folder of the file that asks.
    pub folder: String,
    pub extra_folders: Vec<String>,
    /// The extra folders that are not there, as written.
    pub missing_folders: Vec<String>,
    /// The game folder that the file lies in.
    pub game: Option<String>,
    /// The game's `resources.xml` or, outside a game folder, the nearest in the project.
    manifest: Option<ManifestFile<'a>>,
}

struct ManifestFile<'a> {
    game: &'a str,
    path: &'a str,
    content: ManifestOrFault,
}

const MANIFEST: &str = "properties/resources";

/// An id without `IMAGE_` or `IMAGE_REANIM_`, in upper case. It is how users name pictures.
pub fn short_id(id: &str) -> String {
    without_prefixes(&id.to_uppercase()).1.to_owned()
}

/// An upper-case id without `IMAGE_`, and without `IMAGE_REANIM_`.
fn without_prefixes(id: &str) -> (&str, &str) {
    let long = id.strip_prefix("IMAGE_").unwrap_or(id);
    (long, long.strip_prefix("REANIM_").unwrap_or(long))
}

/// For the name of a mask, without its ending, that of its picture.
pub(crate) fn without_mask_mark(stem: &str) -> Option<&str> {
    stem.strip_prefix('_').or(stem.strip_suffix('_'))
}

/// What `resources.xml` may call the picture with this upper-case id.
fn listed_ids(id: &str) -> impl Iterator<Item = String> {
    ["", "IMAGE_REANIM_", "IMAGE_"].into_iter().map(move |prefix| format!("{prefix}{id}"))
}

impl<'a> Lookup<'a> {
    pub fn new(index: &'a Index, source: &str, search: &Search) -> Self {
        let folder = paths::split(source).0.to_owned();
        let game = game_around(index, &folder);
        let is_in_properties = |path: &&str| is_named(paths::split(path).0, "properties");
        let manifest = match &game {
            Some(game) => index.file(Kind::Xml, game, MANIFEST),
            None => nearest(&folder, index.named(Kind::Xml, "resources").filter(is_in_properties)),
        };
        let manifest = manifest.map(|path| ManifestFile {
            game: paths::split(paths::split(path).0).0,
            path,
            content: index.manifest(path, search.encoding),
        });
        let best_match = |written: &String| {
            let path = paths::resolve(&folder, written)?;
            let folders = index.folders("", &path);
            if folders.contains(&path) { Some(path) } else { folders.into_iter().next() }
        };
        let (mut extra_folders, mut missing_folders) = (Vec::new(), Vec::new());
        for written in &search.folders {
            match best_match(written) {
                Some(found) => extra_folders.push(found),
                None => missing_folders.push(written.clone()),
            }
        }
        Self { index, folder, extra_folders, missing_folders, game, manifest }
    }

    /// Why `resources.xml` is not used, or an entry of it that may be for one of these ids.
    pub fn manifest_fault(
        &self,
        pictures: &BTreeSet<String>,
        fonts: &BTreeSet<String>,
    ) -> Option<FileError> {
        let manifest = self.manifest.as_ref()?;
        let fault = match &*manifest.content {
            Ok(content) => {
                let note = content.notes.0.first()?;
                let is_left_out = |id: &String| {
                    listed_ids(&id.to_uppercase()).any(|id| content.left_out.contains(&id))
                };
                let matters = pictures.iter().chain(fonts).any(is_left_out)
                    || pictures.iter().any(|id| self.picture(id).is_none())
                    || fonts.iter().any(|id| self.font(id).is_none());
                Fault::Format(matters.then(|| note.clone())?)
            }
            Err(fault) => fault.clone(),
        };
        Some(FileError::in_project(manifest.path)(fault))
    }

    /// The game folder that `resources.xml` lies in, and its content.
    pub fn manifest(&self) -> Option<(&str, &Manifest)> {
        let manifest = self.manifest.as_ref()?;
        Some((manifest.game, manifest.content.as_ref().as_ref().ok()?))
    }

    /// Tries the extra folders, then the game's rules, then the whole project, nearest first.
    pub fn picture(&self, id: &str) -> Option<PictureFiles> {
        let id = id.to_uppercase();
        let (long, short) = without_prefixes(&id);
        let names = [short, long, paths::split(short).1, &id];
        let listed = self.manifest().and_then(|(game, manifest)| {
            self.listed_picture(game, listed_ids(&id).find_map(|id| manifest.images.get(&id))?)
        });
        // However it is reached, the listed file is read as the manifest says.
        let at = |folder: &str, name: &str| {
            let found = self.picture_at(folder, name)?;
            let is_same = |listed: &&PictureFiles| found.main_file() == listed.main_file();
            Some(listed.as_ref().filter(is_same).cloned().unwrap_or(found))
        };
        let in_extra_folders = || {
            let mut folders = self.extra_folders.iter();
            folders.find_map(|folder| names.iter().find_map(|name| at(folder, name)))
        };
        let by_game_rules = || {
            let game = self.game.as_ref()?;
            let places = [("", long), ("particles", long), ("reanim", short), ("images", short)];
            let by_name = |(folder, name)| at(game, &format!("{folder}/{name}"));
            listed.clone().or_else(|| places.into_iter().find_map(by_name))
        };
        let anywhere = || {
            let mut candidates = Vec::new();
            for name in names {
                for file in [name.to_owned(), format!("_{name}"), format!("{name}_")] {
                    let files = self.index.named(Kind::Picture, &file);
                    candidates.extend(files.map(|path| (path, name)));
                }
            }
            candidates.sort_by_cached_key(|(path, _)| distance(&self.folder, path));
            let by_name = candidates.iter().find_map(|(path, name)| at(paths::split(path).0, name));
            let found = listed.clone().into_iter().chain(by_name);
            found.min_by_key(|files| distance(&self.folder, files.main_file()))
        };
        in_extra_folders().or_else(by_game_rules).or_else(anywhere)
    }

    /// What the game shows for the file at `path`, which may be a mask alone.
    pub fn picture_for_file(&self, path: &str) -> Option<PictureFiles> {
        let (folder, name) = paths::split(path);
        let stem = Kind::Picture.split(name)?.0;
        let as_mask = without_mask_mark(stem).and_then(|owner| {
            Some((owner, self.picture_at(folder, owner).filter(|files| files.colour.is_none())?))
        });
        let (stem, found) = as_mask.or_else(|| Some((stem, self.picture_at(folder, stem)?)))?;
        let listed = self.manifest().and_then(|(game, manifest)| {
            let has_stem = |image: &&manifest::Image| {
                let name = paths::split(&image.path).1;
                name.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
            };
            let named = manifest.images.values().filter(has_stem);
            let mut listed = named.filter_map(|image| self.listed_picture(game, image));
            listed.find(|listed| listed.main_file() == found.main_file())
        });
        // A namesake with another ending does not stand in for this file.
        let files = listed.unwrap_or(found);
        Some(PictureFiles { colour: files.colour.map(|_| path.to_owned()), ..files })
    }

    fn listed_picture(&self, game: &str, image: &manifest::Image) -> Option<PictureFiles> {
        let mut files = self.picture_at(game, &image.path)?;
        let mut faults = Vec::from_iter(image.colour_fault.clone().map(Fault::from));
        match &image.mask {
            Mask::Companion => {}
            Mask::None => files.mask = files.mask.filter(|_| files.colour.is_none()),
            Mask::Whole(path) | Mask::EachCel(path) => {
                if let Some(mask) = self.index.file(Kind::Picture, game, path) {
                    files.mask = Some(mask.to_owned());
                    files.mask_repeats = matches!(image.mask, Mask::EachCel(_));
                } else {
                    faults.push(Fault::MissingMask(path.trim_start_matches('/').into()));
                }
            }
        }
        let manifest::Image { columns, rows, mask_colour, .. } = *image;
        let in_manifest = FileError::in_project(self.manifest.as_ref()?.path);
        let faults = faults.into_iter().map(in_manifest).collect();
        Some(PictureFiles { columns, rows, mask_colour, faults, ..files })
    }

    /// The picture that `relative` means from `folder`, with its companion mask.
    pub fn picture_at(&self, folder: &str, relative: &str) -> Option<PictureFiles> {
        let (inner, name) = relative.rsplit_once(['/', '\\']).unwrap_or(("", relative));
        let stem = Kind::Picture.split(name).map_or(name, |(stem, _)| stem);
        let file = |name: &str| self.index.file(Kind::Picture, folder, &format!("{inner}/{name}"));
        let colour = file(name).map(str::to_owned);
        let mask = file(&format!("_{stem}")).or_else(|| file(&format!("{stem}_")));
        (colour.is_some() || mask.is_some()).then(|| PictureFiles {
            colour,
            mask: mask.map(str::to_owned),
            mask_repeats: false,
            mask_colour: [255; 3],
            columns: 1,
            rows: 1,
            faults: Vec::new(),
        })
    }

    /// Where [`Self::picture`] looks, for a warning.
    pub fn describe_search(&self, id: &str) -> String {
        let mut places: Vec<_> = self.extra_folders.iter().map(|f| format!("res://{f}")).collect();
        places.extend(self.manifest.iter().map(|manifest| format!("res://{}", manifest.path)));
        places.extend(self.game.iter().map(|game| format!("the game folder res://{game}")));
        places.push("the file's own folder and the rest of the project".to_owned());
        format!("{}.tga/.jpg/.png/.gif in {}", short_id(id).to_lowercase(), places.join(", "))
    }

    /// The animation that an attacher in the file `from` means.
    pub fn animation(&self, from: &str, name: &str) -> Option<String> {
        nearest(paths::split(from).0, self.index.named(Kind::Animation, name)).map(str::to_owned)
    }

    /// A font's script: the one that `resources.xml` lists, or the nearest of its name.
    pub fn font(&self, id: &str) -> Option<String> {
        let id = id.to_uppercase();
        let listed = (self.manifest())
            .and_then(|(game, manifest)| self.index.file(Kind::Font, game, manifest.font(&id)?));
        let named = self.index.named(Kind::Font, id.strip_prefix("FONT_").unwrap_or(&id));
        listed.or_else(|| nearest(&self.folder, named)).map(str::to_owned)
    }
}

impl PictureFiles {
    /// The colours or, for a mask alone, the mask.
    pub fn main_file(&self) -> &str {
        self.colour.as_deref().or(self.mask.as_deref()).unwrap_or_default()
    }
}

/// The folder above `compiled/reanim` or `reanim`, or else the nearest with a `resources.xml`.
fn game_around(index: &Index, mut folder: &str) -> Option<String> {
    loop {
        let parent = paths::split(folder).0;
        if index.file(Kind::Xml, folder, MANIFEST).is_some() {
            return Some(folder.to_owned());
        }
        if is_named(folder, "compiled")
            || (is_named(folder, "reanim") && !is_named(parent, "compiled"))
        {
            return Some(parent.to_owned());
        }
        if folder.is_empty() {
            return None;
        }
        folder = parent;
    }
}

/// Orders files by the steps up to their folder, then the steps down, then that folder's name.
fn distance(from: &str, file: &str) -> ((usize, usize), String) {
    let folder = paths::split(file).0;
    (paths::steps(from, folder), folder.to_lowercase())
}

fn nearest<'a>(from: &str, files: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    files.min_by_key(|file| distance(from, file))
}
