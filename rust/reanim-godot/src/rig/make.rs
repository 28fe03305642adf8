//! Writes a new rig's scene.

use game_folder::paths::resolve;
use game_folder::{FileError, Inputs, PictureFiles, disk};
use godot::classes::ResourceSaver;
use godot::prelude::*;
use godot_resource::Document;
use reanim::file_name::strip_ending;
use reanim_bake::Settings;
use reanim_bake::character::{self, Source};
use reanim_bake::presets::Presets;
use reanim_bake::scene::rig;

use super::Error;
use crate::importers::settings;
use crate::paths;
use crate::pipeline::import_file::ImportFile;
use crate::project;

/// Both are `res://` paths. The rig's output is `source`.
pub fn make_from(source: &str, scene: &str) -> Result<(), Error> {
    check_scene_path(scene)?;
    let file = resolve("", source).ok_or_else(|| Error::BadOutput(source.into()))?;
    // A rig shows the file itself, so nothing is left out or moved.
    let Settings { encoding, picture_numbers, picture_folders, use_presets, .. } =
        settings::of_file(source);
    let settings =
        Settings { encoding, picture_numbers, picture_folders, use_presets, ..Settings::default() };
    let index = project::index();
    let inputs = Inputs::new(&index, &file, &settings.search());
    let bytes = inputs.read(&file)?;
    let mut read = Source::read(&bytes, &settings, Presets::load(&inputs).0, &inputs)?;
    read.pad();
    let character = character::resolve(read, &inputs)?.character;
    save(rig::of_character(&character, &bytes, &inputs, is_imported)?, scene)
}

/// Its output is beside it, with the same name.
pub fn make_empty(scene: &str) -> Result<(), Error> {
    let stem = check_scene_path(scene)?;
    let output = format!("{}.reanim.compiled", strip_ending(&stem, "rig").unwrap_or(&stem));
    if paths::on_disk(&format!("res://{output}")).exists() {
        return Err(Error::FileExists(format!("res://{output}")));
    }
    save(rig::empty(&output), scene)
}

/// Gives it relative to the project, without its ending.
fn check_scene_path(scene: &str) -> Result<String, Error> {
    let path = resolve("", scene).filter(|_| scene.starts_with("res://"));
    let stem = path.as_deref().and_then(|path| strip_ending(path, "tscn"));
    if paths::on_disk(scene).exists() {
        return Err(Error::FileExists(scene.into()));
    }
    stem.map(str::to_owned).ok_or_else(|| Error::BadScenePath(scene.into()))
}

/// Whether Godot has imported the picture, and it looks as in the game without a mask.
fn is_imported(files: &PictureFiles) -> bool {
    let path = format!("res://{}", files.main_file());
    let has_plain_texture =
        |file: ImportFile| file.is_of_a_picture() && paths::on_disk(&file.output()).is_file();
    files.mask.is_none() && ImportFile::load(&path).is_some_and(has_plain_texture)
}

/// A document is a binary scene, so Godot loads it from a temporary file and saves it as text.
fn save(document: Document, scene: &str) -> Result<(), Error> {
    let scratch = paths::project_data("reanim-rig.scn");
    let (on_disk, target) = (paths::on_disk(&scratch), paths::on_disk(scene));
    disk::write(&on_disk, &document.into_bytes()).map_err(FileError::on_disk(&on_disk))?;
    let root = project::instantiate_saved(&scratch);
    let _ = std::fs::remove_file(on_disk);
    // Packing leaves out the properties that are at their defaults.
    let (root, mut packed) =
        (root.ok_or_else(|| Error::NotSaved(scene.into()))?, PackedScene::new_gd());
    packed.pack(&root);
    root.free();
    std::fs::create_dir_all(target.with_file_name("")).map_err(FileError::on_disk(&target))?;
    match ResourceSaver::singleton().save_ex(&packed).path(scene).done() {
        godot::global::Error::OK => Ok(()),
        _ => Err(Error::NotSaved(scene.into())),
    }
}
