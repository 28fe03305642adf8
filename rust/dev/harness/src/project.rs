//! A project in a temporary folder, and the files in it.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::checkout;

const SETTINGS: &str = r#"config_version=5
[rendering]
renderer/rendering_method="gl_compatibility"
"#;

/// Deleted when dropped, unless KEEP_PROJECTS is set.
pub struct Project {
    /// Holds the project, and the home folder that Godot is given.
    scratch: TempDir,
}

/// Relative to `folder`, and sorted.
pub fn files_under(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().strip_prefix(folder).unwrap().to_str().unwrap().into()).collect()
}

impl Project {
    /// The name by which [`Self::copy_game`] asks for all the compiled effects.
    pub const EFFECTS: &str = "the effects";

    pub fn without_addon() -> Self {
        let keep = std::env::var_os("KEEP_PROJECTS").is_some();
        let scratch = tempfile::Builder::new().prefix("reanim-").disable_cleanup(keep).tempdir();
        let project = Self { scratch: scratch.unwrap() };
        project.write("project.godot", SETTINGS);
        project.copy(&checkout("rust/dev/harness/godot"), ".harness");
        project
    }

    pub fn with_addon() -> Self {
        let project = Self::without_addon();
        assert!(checkout("addons/reanim/bin").exists(), "run `cargo xtask build` first");
        project.copy(&checkout("addons/reanim"), "addons/reanim");
        project
    }

    /// A path beside the project.
    pub fn outside(&self, path: &str) -> PathBuf {
        self.scratch.path().join(path)
    }

    /// Users' folders have spaces and Chinese names, so every project's has.
    pub fn path(&self, path: &str) -> PathBuf {
        self.outside("my 植物 game").join(path.trim_start_matches('/'))
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    pub fn remove(&self, path: &str) {
        let path = self.path(path);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    pub fn copy(&self, folder: &Path, to: &str) {
        for file in files_under(folder).iter().filter(|file| !file.starts_with(".godot/")) {
            self.write(&format!("{to}/{file}"), fs::read(folder.join(file)).unwrap());
        }
    }

    /// Copies a game folder with the animations whose name is `wanted`. Its pictures go behind a
    /// `.gdignore`, as the docs advise.
    pub fn copy_game(&self, game: &Path, to: &str, wanted: impl Fn(&str) -> bool) {
        for file in files_under(game).iter().filter(|file| !file.ends_with(".import")) {
            let (folder, path) = file.split_once('/').unwrap_or_default();
            let name = path.strip_prefix("reanim/").and_then(|name| name.split_once(".reanim"));
            if !["", "compiled"].contains(&folder) {
                self.write(&format!("{to}/{folder}/.gdignore"), "");
            }
            let is_effect = folder == "compiled" && path.starts_with("particles/");
            if name.map_or(!is_effect || wanted(Self::EFFECTS), |(name, _)| wanted(name)) {
                self.write(&format!("{to}/{file}"), fs::read(game.join(file)).unwrap());
            }
        }
    }

    /// Appends to `project.godot`.
    pub fn add_settings(&self, settings: &str) {
        self.write("project.godot", self.text("project.godot") + settings + "\n");
    }

    pub(crate) fn enable_case_plugin(&self) {
        let keys = ["name", "description", "author", "version"].map(|key| format!("{key}=\"\"\n"));
        let config = format!("[plugin]\n{}script=\"plugin.gd\"", keys.concat());
        self.write("addons/case/plugin.cfg", config);
        self.write("addons/case/plugin.gd", self.read(".harness/plugin.gd"));
        self.add_settings(
            "[editor_plugins]\nenabled=PackedStringArray(\"res://addons/case/plugin.cfg\")",
        );
    }

    /// Gives a file the import options `params`, written as in a `.import` file.
    pub fn set_options(&self, source: &str, params: &str) {
        let text = format!("[remap]\nimporter=\"reanim\"\n[params]\n{params}\n");
        self.write(&format!("{source}.import"), text);
    }

    /// Adds the project's only export preset, "Game". `settings` may override its defaults.
    pub fn set_export_preset(&self, platform: &str, settings: &str, options: &str) {
        let defaults = "name=\"Game\"\nexport_filter=\"all_resources\"\nrunnable=true\n\
                        include_filter=\"\"\nexclude_filter=\"\"";
        let preset = format!("[preset.0]\nplatform={platform:?}\n{defaults}\n{settings}");
        self.write(
            "export_presets.cfg",
            format!("{preset}\n[preset.0.options]\ncustom_template/debug=\"\"\n{options}\n"),
        );
    }

    /// The scenes that Godot has imported, each as its source's file name and its path.
    pub fn imported_scenes(&self) -> Vec<(String, PathBuf)> {
        let folder = self.path(".godot/imported");
        let scenes = files_under(&folder).into_iter().filter(|file| file.ends_with(".scn"));
        scenes.map(|file| (file.rsplit_once('-').unwrap().0.into(), folder.join(file))).collect()
    }
}
