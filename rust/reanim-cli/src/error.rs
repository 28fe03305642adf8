use std::path::PathBuf;

use game_folder::FileError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}:{problem}", file.display())]
    Graph { file: PathBuf, problem: behavior::Problem },
    #[error("{}: give --flavour, as this name does not tell it", .0.display())]
    UnknownFlavour(PathBuf),
    #[error("{}: give --format, as this name does not tell it", .0.display())]
    UnknownFormat(PathBuf),
    #[error("{file}: {1}", file = .0.display())]
    Render(PathBuf, Box<reanim_render::Error>),
    #[error("{}: its output would replace the input {}", from.display(), other.display())]
    ReplacesInput { from: PathBuf, other: PathBuf },
    #[error("{}: {} is already the output of {}", from.display(), to.display(), other.display())]
    SharesOutput { from: PathBuf, to: PathBuf, other: PathBuf },
    #[error("{}: it holds no animations or effects", .0.display())]
    NoAnimations(PathBuf),
}

/// Reports all but the last, which the command ends with.
pub fn fail_with(mut errors: Vec<Error>) -> Result<(), Error> {
    let last = errors.pop();
    errors.iter().for_each(|error| crate::output::report("error", error));
    last.map_or(Ok(()), Err)
}
