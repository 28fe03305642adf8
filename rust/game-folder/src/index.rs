//! The files under a root, found by names in any letter case, as the game finds them.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use popcap::Encoding;
use popcap::manifest::Manifest;
use reanim::file_name::{self, strip_ending};

use crate::{Fault, disk, paths};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Picture,
    Animation,
    Xml,
    Font,
}

impl Kind {
    /// `.reanim.xml` is an animation, so that comes before XML.
    const ALL: [Self; 4] = [Self::Picture, Self::Animation, Self::Xml, Self::Font];

    /// The preferred ending first.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["tga", "jpg", "png", "gif", "jpeg"],
            Self::Animation => file_name::ENDINGS,
            Self::Xml => &["xml"],
            Self::Font => &["txt"],
        }
    }

    /// A file's name without its ending, and how far down the preferred endings that one is.
    pub fn split(self, name: &str) -> Option<(&str, usize)> {
        let mut endings = self.endings().iter().enumerate();
        let (stem, rank) =
            endings.find_map(|(rank, end)| Some((strip_ending(name, end)?, rank)))?;
        Some((if self == Self::Animation { file_name::stem(name) } else { stem }, rank))
    }
}

/// The rank of its ending, and its path.
type RankedFile = (usize, String);

pub(crate) type ManifestOrFault = Arc<Result<Manifest, Fault>>;

/// The files at one moment. Paths have their real letter case, so that `game` and `Game` stay apart.
#[derive(Default)]
pub struct Index {
    root: PathBuf,
    /// By lower-case name without ending: sorted by folder, and then by rank.
    files: BTreeMap<(Kind, String), Vec<RankedFile>>,
    /// By parent and lower-case name, sorted.
    folders: HashMap<(String, String), Vec<String>>,
    seen_by_godot: Vec<String>,
    manifests: Mutex<HashMap<(String, Encoding), ManifestOrFault>>,
}

impl Index {
    /// Hidden folders are skipped. Those that Godot ignores count, except for their animations,
    /// which it does not import.
    pub fn scan(root: &Path) -> Self {
        Self::scan_to(root, usize::MAX)
    }

    /// For reading files by their paths only.
    pub fn unscanned(root: &Path) -> Self {
        Self { root: root.to_owned(), ..Self::default() }
    }

    /// For a file outside any project. Gives the index of its game folder, or else of its own
    /// folder, and the file's path in that index.
    pub fn around(file: &Path) -> (Self, String) {
        let file = disk::absolute(file);
        let is_named = |folder: &Path, name| {
            folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
        };
        let near = file.ancestors().skip(1).take(2);
        let marks = near.filter(|up| {
            is_named(up, "compiled") || is_named(up, "reanim") || is_named(up, "particles")
        });
        let has_manifest = |up: &&Path| up.join("properties/resources.xml").exists();
        let game = marks.last().and_then(Path::parent);
        let game = game.or_else(|| file.ancestors().skip(1).take(3).find(has_manifest));
        let root = game.or(file.parent()).unwrap_or(&file);
        let source = file.strip_prefix(root).unwrap_or(&file).to_string_lossy();
        let source = source.replace(std::path::MAIN_SEPARATOR, "/");
        (Self::scan_to(root, 3), source)
    }

    fn scan_to(root: &Path, depth: usize) -> Self {
        let mut index = Self::unscanned(root);
        // The depth of the ignored folder that the walk is in, if it is in one.
        let mut ignored_below = usize::MAX;
        let walk = disk::walk(root).min_depth(1).max_depth(depth).follow_links(true).into_iter();
        let shown = walk.filter_entry(|entry| !disk::is_hidden(entry));
        for entry in shown.flatten() {
            if entry.depth() <= ignored_below {
                let ignored = entry.file_type().is_dir() && is_ignored_by_godot(entry.path());
                ignored_below = if ignored { entry.depth() } else { usize::MAX };
            }
            let Some(path) = disk::path_within(root, entry.path()) else { continue };
            if entry.file_type().is_dir() {
                let (parent, name) = paths::split(&path);
                index.folders.entry((parent.into(), name.to_lowercase())).or_default().push(path);
            } else if entry.file_type().is_file() {
                index.add_file(path, entry.depth() > ignored_below);
            }
        }
        for files in index.files.values_mut() {
            files.sort_by(|a, b| (paths::split(&a.1).0, a).cmp(&(paths::split(&b.1).0, b)));
        }
        index.folders.values_mut().for_each(|folders| folders.sort());
        index.seen_by_godot.sort();
        index
    }

    fn add_file(&mut self, path: String, is_ignored: bool) {
        let name = paths::split(&path).1;
        let split = Kind::ALL.iter().find_map(|&kind| Some((kind, kind.split(name)?)));
        if let Some((kind, (stem, rank))) = split
            && !(is_ignored && kind == Kind::Animation)
        {
            self.files.entry((kind, stem.to_lowercase())).or_default().push((rank, path.clone()));
        }
        if !is_ignored {
            self.seen_by_godot.push(path);
        }
    }

    /// Every file outside the folders that Godot ignores, sorted.
    pub fn seen_by_godot(&self) -> &[String] {
        &self.seen_by_godot
    }

    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    /// The folders that `relative` can mean from the folder `from`, the best spelt first.
    pub fn folders(&self, from: &str, relative: &str) -> Vec<String> {
        let mut folders = vec![from.to_owned()];
        for step in relative.split(['/', '\\']).filter(|step| !["", "."].contains(step)) {
            let next = |folder: String| match step {
                ".." => Vec::from_iter(paths::join(&folder, step)),
                _ => self.folders.get(&(folder, step.to_lowercase())).cloned().unwrap_or_default(),
            };
            folders = folders.into_iter().flat_map(next).collect();
            folders.sort_by_key(|folder| (paths::split(folder).1 != step, folder.clone()));
            folders.dedup();
        }
        folders
    }

    /// The file that `relative` means from the folder `from`. It may have an ending or not.
    pub(crate) fn file(&self, kind: Kind, from: &str, relative: &str) -> Option<&str> {
        let (folder, name) = relative.rsplit_once(['/', '\\']).unwrap_or(("", relative));
        let stem = kind.split(name).map_or(name, |(stem, _)| stem);
        let named = [
            self.namesakes(kind, stem),
            if stem == name { &[] } else { self.namesakes(kind, name) },
        ];
        if named.iter().all(|files| files.is_empty()) {
            return None;
        }
        let is_spelt_out = |path: &str| paths::split(path).1.eq_ignore_ascii_case(name);
        self.folders(from, folder).iter().find_map(|folder| {
            let here = named.iter().flat_map(|files| within(folder, files));
            here.map(|(_, path)| path.as_str()).min_by_key(|path| !is_spelt_out(path))
        })
    }

    fn namesakes(&self, kind: Kind, stem: &str) -> &[RankedFile] {
        self.files.get(&(kind, stem.to_lowercase())).map_or(&[], Vec::as_slice)
    }

    /// The files anywhere that have this name without their ending. Within a folder, the preferred
    /// ending is first.
    pub(crate) fn named(&self, kind: Kind, stem: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.namesakes(kind, stem).iter().map(|(_, path)| path.as_str())
    }

    /// Each picture's lower-case name without ending and its path, for the names that start so.
    pub(crate) fn pictures_starting(&self, start: String) -> impl Iterator<Item = (&str, &str)> {
        let from_there = self.files.range((Kind::Picture, start.clone())..);
        from_there
            .take_while(move |((kind, stem), _)| *kind == Kind::Picture && stem.starts_with(&start))
            .flat_map(|((_, stem), files)| files.iter().map(|(_, path)| (&**stem, &**path)))
    }

    /// Read once, however many files use it.
    pub(crate) fn manifest(&self, path: &str, encoding: Encoding) -> ManifestOrFault {
        let mut manifests = self.manifests.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || Ok(Manifest::read(&disk::read(&self.on_disk(path))?, encoding)?);
        manifests.entry((path.to_owned(), encoding)).or_insert_with(|| Arc::new(read())).clone()
    }
}

fn is_ignored_by_godot(folder: &Path) -> bool {
    [".gdignore", "project.godot"].iter().any(|mark| folder.join(mark).exists())
}

/// `files` are sorted by folder.
fn within<'a>(folder: &str, files: &'a [RankedFile]) -> &'a [RankedFile] {
    let from_there = &files[files.partition_point(|(_, path)| paths::split(path).0 < folder)..];
    &from_there[..from_there.partition_point(|(_, path)| paths::split(path).0 == folder)]
}
