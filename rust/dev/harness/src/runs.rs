//! The usual runs of Godot on a project.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Godot, Log, Project};

impl Project {
    pub fn godot(&self) -> Godot<'_> {
        Godot::new(self)
    }

    /// The command that the docs give for CI.
    pub fn import(&self) -> Log {
        self.godot().args(["--import"]).run()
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
