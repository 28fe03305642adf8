use game_folder::{FileError, Inputs, Search};
use reanim_bake::Settings;
use reanim_bake::character::{self, Outline, Resolved, Source};
use reanim_bake::layout::lay_out;
use reanim_bake::presets::Presets;
use reanim_bake::scene::ImportedScene;

use super::options;
use crate::importers::settings::ANIMATION_IMPORTER;
use crate::pipeline::{BuildError, Importer, Job, Output, Warning};

pub static IMPORTER: Importer = Importer {
    name: ANIMATION_IMPORTER,
    visible_name: "Reanim",
    order: 100,
    options: options::describe,
    endings: reanim::file_name::ENDINGS,
    resource_type: "PackedScene",
    save_extension: "scn",
    is_default: true,
    calls_the_engine: false,
    job: |source, values| Box::new(AnimationJob(options::settings(source, values))),
};

/// The ending of the side file that holds the [`Outline`].
pub const OUTLINE: &str = "outline.json";

#[derive(Debug)]
pub struct AnimationJob(pub Settings);

impl Job for AnimationJob {
    fn search(&self) -> Search {
        self.0.search()
    }

    fn build(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Result<Output, BuildError> {
        match Presets::load(inputs) {
            (presets, None) => Ok(self.build_with(presets, bytes, inputs, error)?),
            (_, Some(broken)) => Err(broken.into()),
        }
    }

    /// If only the presets are broken, the nodes that the user's scenes refer to can be there.
    fn stand_in(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Output {
        self.build_with(Presets::load(inputs).0, bytes, inputs, error).unwrap_or_else(|_| {
            let scene = ImportedScene { source: inputs.source, settings: &self.0, error };
            Output { side_files: side_files(&Outline::default()), ..scene.of_no_character().into() }
        })
    }
}

impl AnimationJob {
    fn build_with(
        &self,
        presets: Presets,
        bytes: &[u8],
        inputs: &Inputs,
        error: &str,
    ) -> Result<Output, FileError> {
        let (settings, source) = (&self.0, inputs.source);
        let Resolved { mut character, mut warnings, error: own_error } =
            character::resolve(Source::read(bytes, settings, presets, inputs)?, inputs)?;
        let thumbnail = reanim_render::character_thumbnail(&character);
        let layout = lay_out(&mut character, settings, &mut warnings);

        let own_error = own_error.map(|error| error.to_string());
        let error = own_error.as_deref().filter(|_| error.is_empty()).unwrap_or(error);
        Ok(Output {
            document: ImportedScene { source, settings, error }.of_character(&character, layout),
            side_files: side_files(&Outline::of(&character)),
            thumbnail,
            error: own_error,
            warnings: Warning::all_in(source, warnings),
        })
    }
}

fn side_files(outline: &Outline) -> Vec<(&'static str, Vec<u8>)> {
    vec![(OUTLINE, serde_json::to_vec(outline).unwrap_or_default())]
}
