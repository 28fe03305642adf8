//! Reading a source as its import options say.

use game_folder::convert::read_picture_numbers;
use game_folder::{FileError, Inputs};
use popcap::{Encoding, Options, PictureNumbers};

use crate::{Problem, Settings, Warning};

/// How the settings say to read a file, and why any of them is not used.
pub fn read_options(settings: &Settings, inputs: &Inputs) -> (Options, Vec<Warning>) {
    let read_numbers = |written: &String| {
        let path = inputs.resolve(written)?;
        PictureNumbers::read(&inputs.read(&path)?).map_err(FileError::in_project(&path))
    };
    let numbers = Some(&settings.picture_numbers).filter(|path| !path.is_empty()).map(read_numbers);
    let numbers = settings.picture_numbers_on_disk.as_deref().map(read_picture_numbers).or(numbers);
    let (numbers, encoding) = (numbers.transpose(), settings.encoding.parse::<Encoding>());
    let warnings = [
        numbers.as_ref().err().map(|error| Warning::setting("pictures/numbers", error.clone())),
        encoding.err().map(|error| Warning::setting("encoding", error)),
    ];
    let options = Options { encoding: inputs.encoding, picture_numbers: numbers.ok().flatten() };
    (options, warnings.into_iter().flatten().collect())
}

/// If a file failed for lack of a table of picture numbers, and the table that was set could not be
/// read, gives the table's error instead.
pub(crate) fn root_cause(error: FileError, warnings: &[Warning]) -> FileError {
    match warnings.first() {
        Some(Warning::Setting { problem: Problem::File(table), .. })
            if error.fault.needs_picture_numbers() =>
        {
            table.clone()
        }
        _ => error,
    }
}
