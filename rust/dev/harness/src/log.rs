//! What a program printed and took, and checks of it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// In seconds, unless $GODOT_TIME_LIMIT says otherwise.
const TIME_LIMIT: u64 = 600;
/// What Godot says of a virtual display and a software renderer, whatever the project.
const MACHINE_NOISE: [&str; 3] =
    ["Could not set V-Sync mode", "as `root`/superuser", "Error opening D-Bus"];

#[must_use]
pub struct Log {
    pub text: String,
    pub succeeded: bool,
    pub seconds: f64,
    /// The most memory in use at once, in bytes. 0 except on Linux.
    pub peak_memory: u64,
}

impl Log {
    /// Runs any command, with its output kept in `file`.
    pub fn of(mut command: Command, file: &Path) -> Self {
        let output = File::create(file).unwrap();
        command.stdin(Stdio::null()).stdout(output.try_clone().unwrap()).stderr(output);
        let limit = std::env::var("GODOT_TIME_LIMIT").ok().and_then(|text| text.parse().ok());
        let limit = Duration::from_secs(limit.unwrap_or(TIME_LIMIT));
        let (started, mut peak_memory) = (Instant::now(), 0);
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        while child.try_wait().unwrap().is_none() {
            peak_memory = peak_memory_of(&child).unwrap_or(peak_memory);
            if started.elapsed() > limit {
                child.kill().unwrap();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let (succeeded, seconds) = (child.wait().unwrap().success(), started.elapsed());
        let mut text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        if !succeeded && seconds > limit {
            text += &format!("\nKilled at the time limit of {limit:?}.\n");
        }
        Self { text, succeeded, seconds: seconds.as_secs_f64(), peak_memory }
    }

    /// The logged errors and warnings, which include leaks.
    pub fn problems(&self) -> Vec<&str> {
        let is_problem = |line: &&str| {
            ["ERROR:", "WARNING:", "handle_crash"].iter().any(|mark| line.contains(mark))
                && !MACHINE_NOISE.iter().any(|known| line.contains(known))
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
    pub(crate) fn expect_finished(self) -> Self {
        assert!(self.text.contains("case finished"), "the case did not finish:\n{}", self.text);
        self
    }

    /// Like [`Self::expect`], for a run with `--verbose` in which the editor saved a scene. Godot
    /// then leaks the textures of the scene's RESET tracks, and nothing else may leak.
    #[track_caller]
    pub fn expect_after_saving(&self, expected: &[&str]) {
        let leaked = self.text.lines().filter_map(|line| line.strip_prefix("Leaked instance: "));
        let classes: Vec<_> = leaked.filter_map(|instance| instance.split(':').next()).collect();
        let is_texture = |class: &&str| class.ends_with("Texture") || class.ends_with("Texture2D");
        assert!(classes.iter().all(is_texture), "leaked {classes:?}:\n{}", self.text);
        let sums_them_up = |line: &&str| {
            let marks = [
                "ObjectDB instances leaked",
                "resources still in use",
                "Texture with GL ID",
                "TextureE' were leaked",
            ];
            !classes.is_empty() && marks.iter().any(|mark| line.contains(mark))
        };
        let leaks = self.problems().into_iter().filter(sums_them_up);
        self.expect(&leaks.chain(expected.iter().copied()).collect::<Vec<_>>());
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
