//! One run of the engine, with a time limit.

use std::ffi::{OsStr, OsString};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::{Log, Project};

pub struct Godot<'a> {
    project: &'a Project,
    program: Option<OsString>,
    arguments: Vec<OsString>,
    for_script: Vec<String>,
    windowed: bool,
    largest_file: Option<usize>,
    has_half_floats: bool,
}

pub(crate) fn engine() -> OsString {
    std::env::var_os("GODOT").expect("GODOT is set; use `cargo xtask test`")
}

impl<'a> Godot<'a> {
    pub(crate) fn new(project: &'a Project) -> Self {
        let (arguments, for_script) = Default::default();
        let (program, windowed, largest_file, has_half_floats) = Default::default();
        Self { project, program, arguments, for_script, windowed, largest_file, has_half_floats }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    /// On a virtual display of its own, instead of headless.
    pub fn windowed(self) -> Self {
        Self { windowed: true, ..self }
    }

    pub fn editor(self) -> Self {
        self.windowed().args(["--editor"])
    }

    /// Godot then names each object that leaks.
    pub fn verbose(self) -> Self {
        self.args(["--verbose"])
    }

    /// With the driver of many phones, on which float textures become half floats.
    pub fn with_half_floats(self) -> Self {
        Self { has_half_floats: true, ..self.args(["--rendering-driver", "opengl3_es"]) }
    }

    /// Writing fails past this many bytes of a file, as it does on a full disk.
    pub fn with_largest_file(self, bytes: usize) -> Self {
        Self { largest_file: Some(bytes), ..self }
    }

    /// Runs an exported game instead of the project.
    pub fn exported(self, game: &Path) -> Self {
        Self { program: Some(game.into()), ..self }
    }

    /// Offers a value to the script, as `given(name)`.
    pub fn give(mut self, name: &str, value: impl ToString) -> Self {
        self.for_script.push(format!("{name}={}", value.to_string()));
        self
    }

    /// Calls each `test_` function of a script that extends `.harness/case.gd`.
    pub fn case(self, script: &Path) -> Log {
        self.try_case(script).expect_finished()
    }

    pub(crate) fn try_case(self, script: &Path) -> Log {
        self.project.copy(script.parent().unwrap(), ".harness");
        let name = script.file_name().unwrap().to_str().unwrap();
        let godot = if self.arguments.contains(&"--editor".into()) {
            self.project.enable_case_plugin();
            self
        } else {
            self.args(["--script", "res://.harness/runner.gd"])
        };
        godot.give("case", name).run()
    }

    pub fn run(self) -> Log {
        let program = self.program.clone().unwrap_or_else(engine);
        let mut command = Command::new(&program);
        if let Some(bytes) = self.largest_file {
            let limited = format!("trap '' XFSZ; ulimit -f {}; exec \"$@\"", bytes / 512);
            command = Command::new("sh");
            command.args(["-c", &limited, "sh"]).arg(program);
        }
        if self.program.is_none() {
            command.arg("--path").arg(self.project.path(""));
        }
        if self.has_half_floats {
            command.env("MESA_EXTENSION_OVERRIDE", "-GL_OES_texture_float_linear");
        }
        let display = self.windowed.then(Display::start);
        match &display {
            Some(display) => command.env("DISPLAY", &display.name).env_remove("WAYLAND_DISPLAY"),
            None => command.arg("--headless"),
        };
        command.args(["--audio-driver", "Dummy"]).args(self.arguments);
        command.arg("--").args(self.for_script);
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
            command.env(folder, self.project.outside("home"));
        }
        Log::of(command, &self.project.outside("log"))
    }
}

struct Display {
    server: Child,
    name: String,
}

impl Display {
    fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1440x900x24",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { server, name: format!(":{}", number.trim()) }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
