//! After a move or a rename in the FileSystem dock, updates the paths that Godot does not know to
//! be references: a graph's `scene`, and those in import options.

use std::cell::RefCell;

use game_folder::paths::{relative, resolve, split};
use game_folder::{FileError, Index, disk};
use godot::classes::EditorInterface;
use godot::prelude::*;

use crate::importers::{animation, effect, graph, settings};
use crate::paths;
use crate::pipeline::{self, import_file::ImportFile};
use crate::project;

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimMoveFollower {
    base: Base<Node>,
    moves: Moves,
}

/// Of a file or a folder. Paths are relative to the project.
struct Move {
    from: String,
    to: String,
}

#[derive(Default)]
struct Moves(Vec<Move>);

#[derive(Clone, Copy, PartialEq)]
enum Files {
    Moved,
    Unmoved,
}

#[godot_api]
impl INode for ReanimMoveFollower {
    fn ready(&mut self) {
        let Some(mut dock) = EditorInterface::singleton().get_file_system_dock() else { return };
        for signal in ["files_moved", "folder_moved"] {
            // By name: 4.6 gave the dock a new base class, which the 4.5 bindings do not know.
            dock.call(
                "connect",
                &[signal.to_variant(), self.base().callable("add_move").to_variant()],
            );
        }
    }
}

#[godot_api]
impl ReanimMoveFollower {
    /// Only collects the move. The dock reports one file at a time, and a graph and its scene may
    /// have been moved together.
    #[func]
    fn add_move(&mut self, from: String, to: String) {
        pipeline::follow_move(&from, &to);
        if self.moves.0.is_empty() {
            self.base().callable("follow").call_deferred(&[]);
        }
        let [from, to] =
            [from, to].map(|path| paths::in_project(&path).trim_end_matches('/').into());
        self.moves.0.push(Move { from, to });
    }

    #[func]
    fn follow(&mut self) {
        let moves = std::mem::take(&mut self.moves);
        moves.update_files(Files::Moved);
        AWAITING_SCAN.with_borrow_mut(|all| all.push(moves));
    }
}

thread_local! {
    static AWAITING_SCAN: RefCell<Vec<Moves>> = const { RefCell::new(Vec::new()) };
}

/// For the end of the scan that follows a move. Any earlier, Godot would reimport a graph and its
/// scene in one batch, which it cannot do cleanly while both are open.
pub fn update_unmoved_files() {
    AWAITING_SCAN.take().iter().for_each(|moves| moves.update_files(Files::Unmoved));
}

impl Moves {
    fn update_files(&self, wanted: Files) {
        let index = project::index();
        let is_wanted = |file: &str| (self.old_path(file) != file) == (wanted == Files::Moved);
        for file in index.seen_by_godot() {
            if graph::IMPORTER.has_ending_of(file) && is_wanted(file) {
                self.update_graph(file, &index).unwrap_or_else(|error| godot_error!("{error}"));
            } else if [&animation::IMPORTER, &effect::IMPORTER]
                .iter()
                .any(|it| it.has_ending_of(file))
                && is_wanted(file)
            {
                self.update_options(file);
            }
        }
    }

    fn old_path(&self, path: &str) -> String {
        let old = self.0.iter().find_map(|Move { from, to }| rebased(path, to, from));
        old.unwrap_or_else(|| path.to_owned())
    }

    fn new_path(&self, path: &str) -> String {
        let new = self.0.iter().find_map(|Move { from, to }| rebased(path, from, to));
        new.unwrap_or_else(|| path.to_owned())
    }

    /// What a path that is `written` in `file` must become, if it no longer leads where it did.
    fn rewritten(&self, file: &str, written: &str) -> Option<String> {
        let (old_file, folder) = (self.old_path(file), split(file).0);
        let target = self.new_path(&resolve(split(&old_file).0, written)?);
        if written.trim().is_empty() || resolve(folder, written).as_ref() == Some(&target) {
            None
        } else if written.starts_with("res://") {
            Some(format!("res://{target}"))
        } else {
            let path = relative(folder, &target);
            Some(if path.is_empty() { ".".into() } else { path })
        }
    }

    fn update_graph(&self, file: &str, index: &Index) -> Result<(), FileError> {
        let bytes = disk::read(&index.on_disk(file)).map_err(FileError::in_project(file))?;
        // The import reports a graph that cannot be read.
        let Ok(document) = behavior::Document::parse(&bytes) else { return Ok(()) };
        let Some(scene) = self.rewritten(file, document.scene()) else { return Ok(()) };
        let text = document.text_with_scene(&scene);
        disk::write(&index.on_disk(file), text.as_bytes()).map_err(FileError::in_project(file))
    }

    fn update_options(&self, file: &str) {
        let source = format!("res://{file}");
        let Some(mut import) = ImportFile::load(&source) else { return };
        let options = import.options().unwrap_or_default();
        let follow = |written: &GString| {
            self.rewritten(file, &written.to_string())
                .map_or(written.clone(), |path| GString::from(&path))
        };
        for option in settings::PATH_OPTIONS {
            let Some(old) = options.get(option) else { continue };
            let new = match old
                .try_to::<PackedStringArray>()
                .ok()
                .filter(|_| old.get_type() != VariantType::STRING)
            {
                Some(list) => {
                    list.as_slice().iter().map(follow).collect::<PackedStringArray>().to_variant()
                }
                None => follow(&old.stringify()).to_variant(),
            };
            if new != old {
                import.set_option(option, &new);
                import.save(&source);
            }
        }
    }
}

/// `None` unless `path` is `base` or lies within it.
fn rebased(path: &str, base: &str, new_base: &str) -> Option<String> {
    let rest = path.strip_prefix(base)?;
    (rest.is_empty() || rest.starts_with('/')).then(|| format!("{new_base}{rest}"))
}
