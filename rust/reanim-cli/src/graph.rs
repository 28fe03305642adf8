//! `reanim graph`.

use std::path::Path;

use behavior::{Document, diagram};
use game_folder::{FileError, disk};

use crate::error::{Error, fail_with};
use crate::output::{print, report};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "dot")]
    Graphviz,
    Mermaid,
}

pub fn run(file: &Path, format: Format) -> Result<(), Error> {
    let placed = |problem| Error::Graph { file: file.to_owned(), problem };
    let bytes = disk::read(file).map_err(FileError::on_disk(file))?;
    let checked = Document::parse(&bytes).map_err(placed)?.check(None);
    checked.warnings.into_iter().for_each(|warning| report("warning", placed(warning)));
    fail_with(checked.errors.into_iter().map(placed).collect())?;
    print(&match format {
        Format::Graphviz => diagram::graphviz(&checked.graph),
        Format::Mermaid => diagram::mermaid(&checked.graph),
    });
    Ok(())
}
