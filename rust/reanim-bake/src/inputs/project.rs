//! An index of the project's files that ignores letter case, as the game does.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use reanim::manifest::Manifest;
use walkdir::WalkDir;

/// Text first: where it lies beside a compiled file, it is the one being edited.
pub const ANIMATION_ENDINGS: &[&str] = &["reanim", "reanim.json", "reanim.compiled"];

pub const BEHAVIOR_ENDING: &str = "behavior";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Picture,
    Animation,
    Xml,
    Font,
    Behavior,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Picture, Self::Animation, Self::Xml, Self::Font, Self::Behavior];

    /// The preferred ending first.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["tga", "jpg", "png", "gif", "jpeg"],
            Self::Animation => ANIMATION_ENDINGS,
            Self::Xml => &["xml"],
            Self::Behavior => &[BEHAVIOR_ENDING],
            Self::Font => &["txt"],
        }
    }

    /// The path without its ending, and how far down the preferred endings that one is.
    fn split(self, path: &str) -> Option<(&str, usize)> {
        self.endings().iter().enumerate().find_map(|(rank, ending)| {
            let (stem, tail) = path.split_at_checked(path.len().checked_sub(ending.len())?)?;
            Some((stem.strip_suffix('.').filter(|_| tail.eq_ignore_ascii_case(ending))?, rank))
        })
    }
}

/// `Zombie` for `game/Zombie.reanim.compiled`; `None` if the path is not an animation's.
pub fn animation_name(path: &str) -> Option<&str> {
    Kind::Animation.split(path).map(|(stem, _)| split_folder(stem).1)
}

pub(crate) fn is_picture(path: &str) -> bool {
    Kind::Picture.split(path).is_some()
}

pub(crate) fn split_folder(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The lower-case form of `folder/name` under which the index keeps a file.
pub(super) fn join(folder: &str, name: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(name.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/").to_lowercase()
}

type ManifestOrError = Arc<Result<Manifest, String>>;

/// The project's files at one moment.
#[derive(Default)]
pub struct Project {
    root: PathBuf,
    /// From [`join`] of folder and name without ending, to the ending's rank and the real path.
    files: HashMap<(Kind, String), (usize, String)>,
    /// From a lower-case name without ending, to the lower-case folders that have it.
    folders: HashMap<(Kind, String), Vec<String>>,
    sources: Vec<String>,
    manifests: Mutex<HashMap<String, ManifestOrError>>,
}

impl Project {
    /// Hidden folders are skipped. Those with a `.gdignore` count, except for their animations,
    /// which Godot does not import.
    pub fn scan(root: &Path) -> Self {
        Self::scan_to(root, usize::MAX)
    }

    /// For reading files by their paths only.
    pub fn unscanned(root: &Path) -> Self {
        Self { root: root.to_owned(), ..Self::default() }
    }

    /// For a file outside any project: its game folder, or else its own, and its path in that.
    pub fn around(file: &Path) -> (Self, String) {
        let file = std::path::absolute(file).unwrap_or(file.to_owned());
        let is_named = |folder: &Path, name| {
            folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
        };
        let marks = file
            .ancestors()
            .skip(1)
            .take(2)
            .filter(|up| is_named(up, "compiled") || is_named(up, "reanim"));
        let root = marks.last().unwrap_or(&file).parent().unwrap_or(&file);
        let source = file.strip_prefix(root).unwrap_or(&file).to_string_lossy().replace('\\', "/");
        (Self::scan_to(root, 3), source)
    }

    fn scan_to(root: &Path, depth: usize) -> Self {
        let mut project = Self::unscanned(root);
        let mut ignored_below = usize::MAX;
        let walk = WalkDir::new(root).min_depth(1).max_depth(depth).follow_links(true).into_iter();
        let shown = walk.filter_entry(|entry| entry.file_name().as_encoded_bytes()[0] != b'.');
        for entry in shown.flatten() {
            if entry.depth() <= ignored_below {
                let ignored = entry.file_type().is_dir() && entry.path().join(".gdignore").exists();
                ignored_below = if ignored { entry.depth() } else { usize::MAX };
            }
            let path = entry.path().strip_prefix(root).ok().and_then(Path::to_str);
            if let Some(path) = path.filter(|_| entry.file_type().is_file()) {
                let path = path.replace(std::path::MAIN_SEPARATOR, "/");
                project.add(path, entry.depth() > ignored_below);
            }
        }
        project.sources.sort();
        project
    }

    fn add(&mut self, path: String, ignored: bool) {
        let split = Kind::ALL.iter().find_map(|&kind| Some((kind, kind.split(&path)?)));
        let Some((kind, (stem, rank))) = split else { return };
        if matches!(kind, Kind::Animation | Kind::Behavior) {
            if ignored {
                return;
            }
            self.sources.push(path.clone());
        }
        let key = stem.to_lowercase();
        let (folder, name) = split_folder(&key);
        self.folders.entry((kind, name.to_owned())).or_default().push(folder.to_owned());
        let file = (rank, path);
        let best = self.files.entry((kind, key)).or_insert_with(|| file.clone());
        *best = file.min(best.clone());
    }

    /// The animations and graphs that Godot imports, sorted.
    pub fn sources(&self) -> &[String] {
        &self.sources
    }

    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub(super) fn file(&self, kind: Kind, folder: &str, name: &str) -> Option<&str> {
        self.files.get(&(kind, join(folder, name))).map(|(_, path)| path.as_str())
    }

    pub(super) fn folders_with(&self, kind: Kind, name: &str) -> &[String] {
        self.folders.get(&(kind, name.to_lowercase())).map_or(&[], Vec::as_slice)
    }

    /// Read once, however many animations use it.
    pub(super) fn manifest(&self, path: &str) -> ManifestOrError {
        let mut manifests = self.manifests.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let read = || {
            let bytes = super::record::read_limited(&self.on_disk(path))?;
            Manifest::read(&bytes).map_err(|error| error.to_string())
        };
        manifests.entry(path.to_owned()).or_insert_with(|| Arc::new(read())).clone()
    }
}
