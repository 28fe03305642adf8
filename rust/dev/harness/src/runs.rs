//! The usual runs of Godot on a project.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Godot, Log, Project};

impl Project {
    pub fn godot(&self) -> Godot<'_> {
        Godot::new(self)
    }

    /// Runs the `reanim` command in the project's folder.
    pub fn reanim(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Log {
        let mut command = Command::new(crate::command());
        command.args(arguments).current_dir(self.path(""));
        Log::of(command, &self.outside("log"))
    }

    /// The command that the docs give for CI.
    pub fn import(&self) -> Log {
        self.godot().args(["--import"]).run()
    }

    /// Runs a case in the editor with `--verbose`, which names each object that leaks. That flag
    /// makes Godot abort now and then as it draws previews, so such a run is undone and repeated.
    pub fn edit_verbosely(&self, script: &Path, layout: &str) -> Log {
        let before = Project::without_addon();
        before.copy(&self.path(""), "");
        let attempt = || self.godot().editor().verbose().give("layout", layout).try_case(script);
        for _ in 0..2 {
            let log = attempt();
            if log.succeeded {
                return log.expect_finished();
            }
            fs::remove_dir_all(self.path("")).unwrap();
            self.copy(&before.path(""), "");
        }
        attempt().expect_finished()
    }

    /// Exports for Linux, with $GODOT_TEMPLATE or else the template that Debian's Godot comes with.
    pub fn export_game(&self, settings: &str) -> PathBuf {
        let debian = Path::new(&crate::godot::engine())
            .with_file_name("../root/usr/bin/godot-template-release");
        let template = std::env::var_os("GODOT_TEMPLATE").map_or(debian, PathBuf::from);
        assert!(template.exists(), "set GODOT_TEMPLATE to Godot's Linux release template");
        self.set_export_preset("Linux", settings, &format!("custom_template/release={template:?}"));
        let game = self.outside("exported/game.x86_64");
        fs::create_dir_all(self.outside("exported")).unwrap();
        self.godot().args(["--export-release", "Game"]).args([&game]).run().expect_clean();
        game
    }
}
