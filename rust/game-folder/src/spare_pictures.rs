//! Pictures that no frame shows, and that a script may swap in: damage stages, mostly.
//!
//! A game's `resources.xml` lists them. Without one, the names of files tell.

use std::collections::BTreeSet;

use wildmatch::WildMatch;

use crate::index::Kind;
use crate::lookup::{Lookup, short_id};
use crate::paths;

const PREFIX: &str = "IMAGE_REANIM_";

impl Lookup<'_> {
    /// False for a `resources.xml` that is merely the nearest in the project: it may be another game's.
    fn has_own_manifest(&self) -> bool {
        self.game.is_some() && self.manifest().is_some()
    }

    /// The ids that match, with or without their prefix.
    pub fn pictures_matching(&self, pattern: &str) -> BTreeSet<String> {
        let matcher = WildMatch::new_case_insensitive(pattern);
        let matches = |id: &String| matcher.matches(id) || matcher.matches(&short_id(id));
        let listed = self.manifest().into_iter().flat_map(|(_, manifest)| manifest.images.keys());
        let mut ids: BTreeSet<_> = listed.filter(|id| matches(id)).cloned().collect();
        if ids.is_empty() && pattern.contains(['*', '?']) {
            let files = self.index.pictures_starting(String::new());
            ids.extend(files.map(|(stem, _)| id_of_file(stem)).filter(matches));
        }
        ids
    }

    /// The ids that start with the character's `name`, unless they start with the longer name of
    /// another animation, and those that start like one of the pictures that it has `used`.
    pub fn spare_pictures(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        let mut spare = self.listed_spares(name, used);
        if !self.has_own_manifest() {
            spare.extend(self.spare_files(name, used));
        }
        spare
    }

    fn listed_spares(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        let Some((_, manifest)) = self.manifest() else { return BTreeSet::new() };
        let starting = |start: String| {
            let ids = manifest.images.range(start.clone()..).map(|(id, _)| id);
            ids.take_while(move |id| id.starts_with(&start))
        };
        let belongs_to_another = |id: &String| {
            let id = short_id(id);
            let mut ends =
                id.match_indices('_').map(|(end, _)| end).filter(|&end| end > name.len());
            ends.any(|end| self.index.named(Kind::Animation, &id[..end]).next().is_some())
        };
        let own = starting(format!("{PREFIX}{}_", name.to_uppercase()));
        let stems = used.iter().map(|id| without_number(id).to_uppercase());
        let stages = stems.filter(|stem| stem.len() > PREFIX.len()).flat_map(starting);
        own.filter(|id| !belongs_to_another(id)).chain(stages).cloned().collect()
    }

    /// Stricter than the manifest's rule, since a folder also holds every other character's parts.
    fn spare_files(&self, name: &str, used: &BTreeSet<String>) -> BTreeSet<String> {
        let found = used.iter().filter_map(|id| self.picture(id));
        let mut folders: BTreeSet<_> =
            found.map(|files| paths::split(files.main_file()).0.to_owned()).collect();
        folders.extend(self.extra_folders.iter().cloned());
        if let Some(game) = &self.game {
            folders.extend(["reanim", "images"].iter().flat_map(|f| self.index.folders(game, f)));
        }
        let starting = |start: String, takes_rest: fn(&str) -> bool| {
            let files = self.index.pictures_starting(start.clone());
            let is_spare = |(stem, path): &(&str, &str)| {
                folders.contains(paths::split(path).0)
                    && takes_rest(stem[start.len()..].trim_end_matches('_'))
            };
            files.filter(is_spare).map(|(stem, _)| id_of_file(stem)).collect::<Vec<_>>()
        };
        let is_one_word = |rest: &str| !rest.is_empty() && !rest.contains('_');
        let is_stage = |rest: &str| rest.starts_with(|next: char| !next.is_alphabetic());
        let stems: BTreeSet<_> =
            used.iter().map(|id| without_number(&short_id(id)).to_lowercase()).collect();
        let stages = stems.into_iter().filter(|stem| !stem.is_empty());
        let stages = stages.flat_map(|stem| starting(stem, is_stage));
        starting(format!("{}_", name.to_lowercase()), is_one_word)
            .into_iter()
            .chain(stages)
            .collect()
    }
}

fn without_number(id: &str) -> &str {
    id.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

/// A mask has the id of its picture.
fn id_of_file(stem: &str) -> String {
    format!("{PREFIX}{}", stem.trim_matches('_').to_uppercase())
}
