//! One run of the engine, with a time limit.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::Project;

/// In seconds, unless $GODOT_TIME_LIMIT says otherwise.
const TIME_LIMIT: u64 = 600;
/// What Godot says of a virtual display and a software renderer, whatever the project.
const OF_THE_MACHINE: [&str; 2] = ["Could not set V-Sync mode", "as `root`/superuser"];

pub struct Godot<'a> {
    project: &'a Project,
    program: Option<OsString>,
    arguments: Vec<OsString>,
    for_script: Vec<String>,
    windowed: bool,
}

#[must_use]
pub struct Log {
    pub text: String,
    pub succeeded: bool,
    pub seconds: f64,
    /// The most memory in use at once, in bytes. 0 except on Linux.
    pub peak_memory: u64,
}

pub(crate) fn engine() -> OsString {
    std::env::var_os("GODOT").expect("GODOT is set; use `cargo xtask test`")
}

impl<'a> Godot<'a> {
    pub(crate) fn new(project: &'a Project) -> Self {
        let (arguments, for_script) = Default::default();
        Self { project, program: None, arguments, for_script, windowed: false }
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
        self.project.copy(script.parent().unwrap(), ".harness");
        let name = script.file_name().unwrap().to_str().unwrap();
        let godot = if self.arguments.contains(&"--editor".into()) {
            self.project.enable_case_plugin();
            self
        } else {
            self.args(["--script", "res://.harness/runner.gd"])
        };
        let log = godot.give("case", name).run();
        assert!(log.text.contains("case finished"), "{name} did not finish:\n{}", log.text);
        log
    }

    pub fn run(self) -> Log {
        let mut command = Command::new(self.program.clone().unwrap_or_else(engine));
        if self.program.is_none() {
            command.arg("--path").arg(self.project.path(""));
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

impl Log {
    /// Runs any command, with its output kept in `file`.
    pub fn of(mut command: Command, file: &Path) -> Self {
        let output = File::create(file).unwrap();
        command.stdin(Stdio::null()).stdout(output.try_clone().unwrap()).stderr(output);
        let limit = std::env::var("GODOT_TIME_LIMIT").ok().and_then(|text| text.parse().ok());
        let (started, mut peak_memory) = (Instant::now(), 0);
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        while child.try_wait().unwrap().is_none() {
            peak_memory = peak_memory_of(&child).unwrap_or(peak_memory);
            if started.elapsed() > Duration::from_secs(limit.unwrap_or(TIME_LIMIT)) {
                child.kill().unwrap();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let (succeeded, seconds) = (child.wait().unwrap().success(), started.elapsed());
        let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        Self { text, succeeded, seconds: seconds.as_secs_f64(), peak_memory }
    }

    /// The logged errors and warnings, which include leaks.
    pub fn problems(&self) -> Vec<&str> {
        let is_problem = |line: &&str| {
            ["ERROR:", "WARNING:", "handle_crash"].iter().any(|mark| line.contains(mark))
                && !OF_THE_MACHINE.iter().any(|known| line.contains(known))
        };
        self.text.lines().filter(is_problem).collect()
    }

    /// The run succeeded and logged exactly these problems, in any order. Each is given as parts
    /// of its line, separated by `...`.
    #[track_caller]
    pub fn expect(&self, expected: &[&str]) -> &Self {
        let mut problems = self.problems();
        for parts in expected {
            let found = |line: &&str| parts.split("...").all(|part| line.contains(part));
            let index = problems.iter().position(found);
            problems.remove(index.unwrap_or_else(|| panic!("no {parts:?} in:\n{}", self.text)));
        }
        assert!(self.succeeded && problems.is_empty(), "unexpected {problems:#?}\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn expect_clean(&self) -> &Self {
        self.expect(&[])
    }

    /// What the script gave to `report(name, value)`.
    #[track_caller]
    pub fn number(&self, name: &str) -> f64 {
        let prefix = format!("report {name} ");
        let value = self.text.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok());
        value.unwrap_or_else(|| panic!("no {name} in:\n{}", self.text))
    }
}

fn peak_memory_of(child: &Child) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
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
