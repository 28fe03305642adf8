//! The importer of particle systems and trails.

use game_folder::{Asset, FileError, Inputs, Search};
use reanim_bake::presets::Presets;
use reanim_bake::scene::ImportedScene;
use reanim_bake::{Settings, effects};

use super::animation::AnimationJob;
use super::{settings, specs};
use crate::pipeline::{BuildError, Importer, Job, Output, Warning};

const OPTIONS: &[&str] = &[
    "variations",
    "encoding",
    "pictures/folders",
    "pictures/extra",
    "pictures/numbers",
    "pictures/filter",
    "pictures/mipmaps",
];

pub static IMPORTER: Importer = Importer {
    name: "reanim_particles",
    visible_name: "Reanim effect",
    order: 100,
    options: |_| specs::describe(OPTIONS),
    endings: particles::file_name::ENDINGS,
    resource_type: "PackedScene",
    save_extension: "scn",
    is_default: true,
    calls_the_engine: false,
    job: |_, values| Box::new(EffectJob(settings::with_default_encoding(settings::parse(values)))),
};

#[derive(Debug)]
struct EffectJob(Settings);

impl Job for EffectJob {
    fn search(&self) -> Search {
        self.0.search()
    }

    fn build(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Result<Output, BuildError> {
        let (settings, source) = (&self.0, inputs.source);
        // An effect takes only spare pictures from presets, and the animations report a broken file.
        let mut resolved = match effects::resolve(bytes, settings, &Presets::load(inputs).0, inputs)
        {
            Ok(resolved) => resolved,
            Err(_) if self.is_animation(bytes, inputs) => {
                return AnimationJob(settings.clone()).build(bytes, inputs, error);
            }
            Err(fault) => return Err(fault.into()),
        };
        let thumbnail = reanim_render::effect_thumbnail(&resolved);
        let document = ImportedScene { source, settings, error }.of_effect(&mut resolved);
        let document = document.map_err(FileError::in_project(source))?;
        Ok(Output {
            thumbnail,
            warnings: Warning::all_in(source, resolved.warnings),
            ..document.into()
        })
    }

    fn stand_in(&self, _bytes: &[u8], inputs: &Inputs, error: &str) -> Output {
        ImportedScene { source: inputs.source, settings: &self.0, error }.of_no_effect().into()
    }
}

impl EffectJob {
    fn is_animation(&self, bytes: &[u8], inputs: &Inputs) -> bool {
        let options = reanim_bake::read_options(&self.0, inputs).0;
        matches!(Asset::parse(inputs.source, bytes, &options), Ok(Asset::Animation(..)))
    }
}
