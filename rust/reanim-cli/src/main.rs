//! The `reanim` command.

mod convert;
mod error;
mod graph;
mod info;
mod output;
mod paks;
mod render;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use game_folder::convert::{Conversion, read_picture_numbers};
use game_folder::for_godot::Parts;
use game_folder::{Pack, Unpack};
use popcap::Encoding;
use reanim::{Flavour, Options};

use error::Error;

/// Inspects, converts, renders, unpacks and packs PopCap's animations and effects.
#[derive(Parser)]
#[command(name = "reanim", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// PopStudio's table of picture numbers, which the mobile flavours need.
    #[arg(long, global = true, value_name = "XML")]
    picture_numbers: Option<PathBuf>,
    /// Of names and text in the files read and written, such as gbk. By default, UTF-8.
    #[arg(long, global = true)]
    encoding: Option<Encoding>,
}

#[derive(Subcommand)]
enum Command {
    /// Lists a file's clips, layers or emitters, its pictures, and the pictures that are missing.
    Info {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Converts a file, or every animation and effect under a folder.
    Convert {
        #[arg(value_name = "IN")]
        from: PathBuf,
        #[arg(value_name = "OUT")]
        to: PathBuf,
        /// By default it follows from OUT's ending. A folder needs it.
        #[arg(long, alias = "flavor", value_parser = PossibleValuesParser::new(Flavour::NAMES).try_map(|name| name.parse::<Flavour>()))]
        flavour: Option<Flavour>,
        /// Multiplies every position, as mobile files need to fit the PC game's pictures.
        #[arg(long, default_value_t = 1.0, value_parser = values::positive)]
        position_scale: f32,
        /// Of names and text in OUT. By default, that of --encoding.
        #[arg(long, value_name = "ENCODING")]
        to_encoding: Option<Encoding>,
    },
    /// Draws a clip or an effect as a still, a GIF, an APNG, a sequence or a sprite sheet.
    Render(render::Arguments),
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
        /// Adds what Godot needs to load the pictures and fonts.
        #[arg(long)]
        for_godot: bool,
        /// Lets Godot import the animations' parts as pictures too.
        #[arg(long, requires = "for_godot")]
        show_parts: bool,
    },
    /// Writes a main.pak for the PC game, without the files that Godot and the addon have added.
    Pack {
        folder: PathBuf,
        pak: PathBuf,
        /// Replaces PAK if it is there.
        #[arg(long)]
        overwrite: bool,
    },
}

fn run(Arguments { command, picture_numbers, encoding }: Arguments) -> Result<(), Error> {
    let table = picture_numbers.as_deref().map(read_picture_numbers).transpose()?;
    let encoding = encoding.unwrap_or_default();
    let options = Options { encoding, picture_numbers: table };
    match command {
        Command::Info { file, json } => info::run(&file, json, &options),
        Command::Convert { from, to, flavour, position_scale, to_encoding } => {
            let by_ending = || Flavour::of_name(&to.to_string_lossy()).filter(|_| !from.is_dir());
            let flavour =
                flavour.or_else(by_ending).ok_or_else(|| Error::UnknownFlavour(to.clone()))?;
            let to_encoding = to_encoding.unwrap_or(encoding);
            let conversion = Conversion { flavour, options: &options, to_encoding, position_scale };
            convert::run(&from, &to, &conversion)
        }
        Command::Render(arguments) => render::run(arguments, encoding, picture_numbers),
        Command::Graph { file, format } => graph::run(&file, format),
        Command::Unpack { pak, folder, overwrite, for_godot, show_parts } => {
            let for_godot =
                for_godot.then_some(if show_parts { Parts::Shown } else { Parts::HiddenIfNew });
            paks::unpack(&Unpack { pak: &pak, folder: &folder, encoding, overwrite, for_godot })
        }
        Command::Pack { folder, pak, overwrite } => {
            paks::pack(&Pack { folder: &folder, pak: &pak, encoding, overwrite })
        }
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).map_err(|error| output::report("error", error));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
