//! The importer of `NAME.popfont`, which stands for the font script `NAME.txt`. Claiming the script
//! itself would claim every text file of the project.

use game_folder::for_godot::{FONT_ENDING, FONT_IMPORTER};
use game_folder::{BitmapFont, FileError, Inputs, Search};
use godot::prelude::*;
use godot_resource::Document;
use reanim::file_name::strip_ending;
use reanim_bake::scene::font_file;

use super::animation;
use crate::pipeline::{BuildError, Importer, Job, Output};

const ENCODING: &str = "encoding";

pub static IMPORTER: Importer = Importer {
    name: FONT_IMPORTER,
    visible_name: "PopCap font",
    order: 0,
    text_options: &[ENCODING],
    endings: &[FONT_ENDING],
    resource_type: "FontFile",
    save_extension: "res",
    is_default: true,
    calls_the_engine: false,
    job: |_, options| Box::new(FontJob::new(options)),
};

#[derive(Debug)]
struct FontJob {
    encoding: String,
}

impl FontJob {
    fn new(options: &VarDictionary) -> Self {
        let own = options.get(ENCODING).map(|value| value.to_string());
        let own = own.filter(|label| !label.is_empty());
        Self { encoding: own.unwrap_or_else(|| animation::default_settings().encoding) }
    }
}

impl Job for FontJob {
    fn search(&self) -> Search {
        Search { encoding: self.encoding.parse().unwrap_or_default(), ..Search::default() }
    }

    fn build(&self, _bytes: &[u8], inputs: &Inputs, _error: &str) -> Result<Output, BuildError> {
        self.encoding.parse::<popcap::Encoding>().map_err(FileError::in_project(inputs.source))?;
        let script =
            format!("{}.txt", strip_ending(inputs.source, FONT_ENDING).unwrap_or_default());
        let font = BitmapFont::load(&script, &inputs.read(&script)?, inputs)?;
        Ok(font_file(&font).map_err(FileError::in_project(&script))?.into())
    }

    fn stand_in(&self, _bytes: &[u8], _inputs: &Inputs, _error: &str) -> Output {
        let mut document = Document::default();
        document.add("FontFile", "font", Vec::new());
        document.into()
    }
}
