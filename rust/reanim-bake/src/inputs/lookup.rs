//! The rules that lead from an id in one animation to a file.

use std::collections::BTreeSet;
use std::sync::Arc;

use reanim::manifest::Manifest;
use wildmatch::WildMatch;

use super::project::{Kind, Project, join, split_folder};

/// At least one of `colour` and `mask` is set.
#[derive(Debug, Clone, PartialEq)]
pub struct PictureFiles {
    pub colour: Option<String>,
    pub mask: Option<String>,
    /// Columns and rows, if the picture is a strip.
    pub cells: (u32, u32),
}

pub struct Lookup<'a> {
    project: &'a Project,
    /// The animation's own, in lower case like every folder here.
    folder: String,
    extra_folders: Vec<String>,
    /// The game folder that the animation lies in.
    game: Option<String>,
    /// The game's `resources.xml` or, outside a game folder, the nearest in the project.
    manifest: Option<ManifestFile<'a>>,
}

struct ManifestFile<'a> {
    game: String,
    path: &'a str,
    content: Arc<Result<Manifest, String>>,
}

const MANIFEST: &str = "properties/resources";

impl<'a> Lookup<'a> {
    pub fn new(project: &'a Project, source: &str, extra_folders: &[String]) -> Self {
        let folder = split_folder(source).0.to_lowercase();
        let game = game_around(project, &folder);
        let manifest_game = game.clone().or_else(|| {
            let games =
                project.folders_with(Kind::Xml, "resources").iter().map(|f| split_folder(f));
            let games = games.filter(|(_, name)| *name == "properties").map(|(game, _)| game);
            games.min_by_key(|game| distance(&folder, game)).map(str::to_owned)
        });
        let manifest = manifest_game.and_then(|game| {
            let path = project.file(Kind::Xml, &game, MANIFEST)?;
            Some(ManifestFile { game, path, content: project.manifest(path) })
        });
        let extra_folders = (extra_folders.iter())
            .map(|extra| match extra.strip_prefix("res://") {
                Some(absolute) => join("", absolute),
                None => join(&folder, extra),
            })
            .collect();
        Self { project, folder, extra_folders, game, manifest }
    }

    /// The path of a `resources.xml` that cannot be read, and why.
    pub fn manifest_error(&self) -> Option<(String, String)> {
        let manifest = self.manifest.as_ref()?;
        Some((manifest.path.to_owned(), manifest.content.as_ref().as_ref().err()?.clone()))
    }

    fn manifest(&self) -> Option<(&str, &Manifest)> {
        let manifest = self.manifest.as_ref()?;
        Some((&manifest.game, manifest.content.as_ref().as_ref().ok()?))
    }

    /// Tries the extra folders, then the game's rules, then the whole project, nearest first.
    pub fn picture(&self, id: &str) -> Option<PictureFiles> {
        let id = id.to_uppercase();
        let (short, bare) = id_names(&id);
        let listed = self.manifest().and_then(|(game, manifest)| {
            let image = manifest.images.get(&id)?;
            Some((join(game, &image.path), (image.columns, image.rows)))
        });
        let at = |path: String| {
            let strip = listed.as_ref().filter(|(listed, _)| *listed == path);
            self.picture_at(&path, strip.map_or((1, 1), |(_, cells)| *cells))
        };
        let names = [bare, short, split_folder(bare).1, &id];

        let extra =
            self.extra_folders.iter().flat_map(|folder| names.map(|name| join(folder, name)));
        let by_game_rules = self.game.iter().flat_map(|game| {
            let places = [("", short), ("particles", short), ("reanim", bare), ("images", bare)];
            let conventional = places.map(|(folder, name)| join(&join(game, folder), name));
            listed.iter().map(|(path, _)| path.clone()).chain(conventional)
        });
        extra.chain(by_game_rules).find_map(at).or_else(|| {
            let mut anywhere: Vec<String> = listed.iter().map(|(path, _)| path.clone()).collect();
            for name in names {
                for file in [name.to_owned(), format!("_{name}"), format!("{name}_")] {
                    let folders = self.project.folders_with(Kind::Picture, &file);
                    anywhere.extend(folders.iter().map(|folder| join(folder, name)));
                }
            }
            anywhere.sort_by_cached_key(|path| distance(&self.folder, split_folder(path).0));
            anywhere.into_iter().find_map(at)
        })
    }

    fn picture_at(&self, path: &str, cells: (u32, u32)) -> Option<PictureFiles> {
        let (folder, name) = split_folder(path);
        let file = |name: &str| self.project.file(Kind::Picture, folder, name).map(str::to_owned);
        let colour = file(name);
        let mask = file(&format!("_{name}")).or_else(|| file(&format!("{name}_")));
        (colour.is_some() || mask.is_some()).then_some(PictureFiles { colour, mask, cells })
    }

    /// Where [`Self::picture`] looks, for a warning.
    pub fn describe_search(&self, id: &str) -> String {
        let mut places: Vec<_> = self.extra_folders.iter().map(|f| format!("res://{f}")).collect();
        places.extend(self.manifest.iter().map(|manifest| format!("res://{}", manifest.path)));
        places.extend(self.game.iter().map(|game| format!("the game folder res://{game}")));
        places.push("the file's own folder and the rest of the project".to_owned());
        let name = id_names(&id.to_uppercase()).1.to_lowercase();
        format!("{name}.tga/.jpg/.png/.gif in {}", places.join(", "))
    }

    /// The ids of `resources.xml` that match, with or without their prefix.
    pub fn listed_pictures(&self, pattern: &str) -> BTreeSet<String> {
        let pattern = WildMatch::new_case_insensitive(pattern);
        let ids = self.manifest().into_iter().flat_map(|(_, manifest)| manifest.images.keys());
        ids.filter(|id| pattern.matches(id) || pattern.matches(id_names(id).1)).cloned().collect()
    }

    /// The part pictures of `resources.xml` that belong to a character although it never shows
    /// them: those named after it and no longer-named animation, or after a picture that it uses.
    pub fn related_pictures(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        let Some((_, manifest)) = self.manifest() else { return BTreeSet::new() };
        let starting = |prefix: String| {
            let ids = manifest.images.range(prefix.clone()..).map(|(id, _)| id);
            ids.take_while(move |id| id.starts_with(&prefix))
        };
        let is_another_s = |id: &String| {
            let bare = id_names(id).1;
            let ends = bare.match_indices('_').map(|(end, _)| end).filter(|&end| end > name.len());
            ends.map(|end| &bare[..end])
                .any(|other| !self.project.folders_with(Kind::Animation, other).is_empty())
        };
        let own = starting(format!("IMAGE_REANIM_{}_", name.to_uppercase()))
            .filter(|id| !is_another_s(id));
        let stems =
            used.iter().map(|id| id.trim_end_matches(|c: char| c.is_ascii_digit()).to_uppercase());
        let stages = stems.filter(|stem| stem.len() > "IMAGE_REANIM_".len()).flat_map(starting);
        own.chain(stages).cloned().collect()
    }

    fn nearest(&self, kind: Kind, from: &str, name: &str) -> Option<String> {
        let folders = self.project.folders_with(kind, name).iter();
        let folder = folders.min_by_key(|folder| distance(from, folder))?;
        self.project.file(kind, folder, name).map(str::to_owned)
    }

    /// The animation that an attacher in the file `from` means.
    pub fn animation(&self, from: &str, name: &str) -> Option<String> {
        self.nearest(Kind::Animation, &split_folder(from).0.to_lowercase(), name)
    }

    /// A font's script: the one that `resources.xml` lists, or the nearest of its name.
    pub fn font(&self, id: &str) -> Option<String> {
        let id = id.to_uppercase();
        let listed = self.manifest().and_then(|(game, manifest)| {
            let path = manifest.fonts.get(&id)?;
            self.project.file(
                Kind::Font,
                game,
                path.rsplit_once('.').map_or(path, |(stem, _)| stem),
            )
        });
        let name = id.strip_prefix("FONT_").unwrap_or(&id);
        listed.map(str::to_owned).or_else(|| self.nearest(Kind::Font, &self.folder, name))
    }

    pub fn picture_beside(&self, file: &str, name: &str) -> Option<PictureFiles> {
        self.picture_at(&join(split_folder(file).0, name), (1, 1))
    }
}

/// An upper-case id without `IMAGE_`, and without `IMAGE_REANIM_`.
pub(crate) fn id_names(id: &str) -> (&str, &str) {
    let short = id.strip_prefix("IMAGE_").unwrap_or(id);
    (short, short.strip_prefix("REANIM_").unwrap_or(short))
}

/// The folder above `compiled/reanim` or `reanim`, or else the nearest with a `resources.xml`.
fn game_around(project: &Project, folder: &str) -> Option<String> {
    let mut folder = folder;
    loop {
        let (parent, name) = split_folder(folder);
        if project.file(Kind::Xml, folder, MANIFEST).is_some() {
            return Some(folder.to_owned());
        }
        if name == "compiled" || (name == "reanim" && split_folder(parent).1 != "compiled") {
            return Some(parent.to_owned());
        }
        if folder.is_empty() {
            return None;
        }
        folder = parent;
    }
}

/// Orders folders by steps up, then steps down, then name.
fn distance(from: &str, to: &str) -> (usize, usize, String) {
    let (ups, downs) = (from.split_terminator('/'), to.split_terminator('/'));
    let shared = ups.clone().zip(downs.clone()).take_while(|(a, b)| a == b).count();
    (ups.count() - shared, downs.count() - shared, to.to_owned())
}
