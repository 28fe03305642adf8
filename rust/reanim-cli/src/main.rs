//! The `reanim` command.

mod convert;
mod graph;
mod info;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use reanim::Flavour;
use reanim_bake::files::{self, Unpack};

/// Inspects, converts and unpacks PopCap's reanim animations.
#[derive(Parser)]
#[command(name = "reanim", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// PopStudio's table of picture numbers, which the mobile flavours need.
    #[arg(long, global = true, value_name = "XML")]
    picture_numbers: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Lists a file's clips, layers and pictures, and the pictures that are missing.
    Info {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Converts a file, or every animation under a folder.
    Convert {
        #[arg(value_name = "IN")]
        from: PathBuf,
        #[arg(value_name = "OUT")]
        to: PathBuf,
        /// By default it follows from OUT's ending. A folder needs it.
        #[arg(long, alias = "flavor", value_parser = PossibleValuesParser::new(Flavour::NAMES).try_map(|name| name.parse::<Flavour>()))]
        flavour: Option<Flavour>,
    },
    /// Checks a .behavior file and prints it as a diagram.
    Graph {
        file: PathBuf,
        #[arg(long, default_value = "graphviz")]
        format: graph::Format,
    },
    /// Extracts a main.pak.
    Unpack {
        pak: PathBuf,
        folder: PathBuf,
        /// Replaces files that are there already and differ.
        #[arg(long)]
        overwrite: bool,
        /// Takes only what animations need, with the pictures behind a .gdignore.
        #[arg(long)]
        for_godot: bool,
    },
}

/// Text from a file must not start a new line, or drive the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn report(kind: &str, message: &str) {
    eprintln!("{kind}: {}", printable(message));
}

/// A reader that has gone, as `head` does, is no error.
fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

fn unpack(job: &Unpack) -> Result<(), String> {
    let bar = ProgressBar::no_length();
    let outcome = job.run(|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    let outcome = outcome?;
    if let Some(example) = outcome.kept.first() {
        let count = outcome.kept.len();
        report(
            "warning",
            &format!(
                "kept {count} file(s) that differ, such as {example}; --overwrite replaces them"
            ),
        );
    }
    print(&format!("Wrote {} file(s) to {}", outcome.written, job.folder.display()));
    Ok(())
}

fn run(arguments: Arguments) -> Result<(), String> {
    let numbers = arguments.picture_numbers.as_deref().map(files::read_numbers).transpose()?;
    match arguments.command {
        Command::Info { file, json } => info::run(&file, json, numbers.as_ref()),
        Command::Convert { from, to, flavour } => {
            convert::run(&from, &to, flavour, numbers.as_ref())
        }
        Command::Graph { file, format } => graph::run(&file, format),
        Command::Unpack { pak, folder, overwrite, for_godot } => {
            unpack(&Unpack { pak: &pak, folder: &folder, overwrite, for_godot })
        }
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).map_err(|error| report("error", &error));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
