//! The importer of `NAME.popfont`, which stands for the font script `NAME.txt`. Claiming the script
//! itself would claim every text file of the project.

use game_folder::for_godot::{FONT_ENDING, FONT_IMPORTER};
use game_folder::{BitmapFont, FileError, Inputs, Search};
use godot_resource::Document;
use reanim::file_name::strip_ending;
use reanim_bake::scene::font_file;

use super::{settings, specs};
use crate::pipeline::{BuildError, Importer, Job, Output};

pub static IMPORTER: Importer = Importer {
    name: FONT_IMPORTER,
    visible_name: "PopCap font",
    order: 0,
    options: |_| specs::describe(&["encoding"]),
    endings: &[FONT_ENDING],
    resource_type: "FontFile",
    save_extension: "res",
    is_default: true,
    calls_the_engine: false,
    job: |_, options| {
        Box::new(FontJob {
            encoding: settings::with_default_encoding(settings::parse(options)).encoding,
        })
    },
};

#[derive(Debug)]
struct FontJob {
    encoding: String,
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
