use std::path::Path;

use behavior::{Document, diagram};
use reanim_bake::inputs::read_limited;

use crate::{print, report};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "dot")]
    Graphviz,
    Mermaid,
}

pub fn run(file: &Path, format: Format) -> Result<(), String> {
    let placed = |problem: &behavior::Problem| format!("{}:{problem}", file.display());
    let bytes = read_limited(file).map_err(|cause| format!("{}: {cause}", file.display()))?;
    let checked = Document::parse(&bytes).map_err(|problem| placed(&problem))?.check(None);
    checked.warnings.iter().for_each(|warning| report("warning", &placed(warning)));
    if let Some((last, others)) = checked.errors.split_last() {
        others.iter().for_each(|error| report("error", &placed(error)));
        return Err(placed(last));
    }
    print(&match format {
        Format::Graphviz => diagram::graphviz(&checked.graph),
        Format::Mermaid => diagram::mermaid(&checked.graph),
    });
    Ok(())
}
