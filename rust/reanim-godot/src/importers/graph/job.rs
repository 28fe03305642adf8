use behavior::{Checked, Document};
use game_folder::Inputs;
use reanim_bake::scene::graph_scene;

use super::error::{Mistakes, placed};
use super::scene_file;
use super::survey::Survey;
use crate::pipeline::{BuildError, Importer, Job, Output, Warning};

pub static IMPORTER: Importer = Importer {
    name: "reanim.behavior",
    visible_name: "Behaviour graph",
    // After the scenes that it drives.
    order: 110,
    options: |_| Default::default(),
    endings: &["behavior"],
    resource_type: "PackedScene",
    save_extension: "scn",
    is_default: true,
    calls_the_engine: true,
    job: |_, _| Box::new(GraphJob),
};

#[derive(Debug)]
struct GraphJob;

impl Job for GraphJob {
    fn build(&self, bytes: &[u8], inputs: &Inputs, error: &str) -> Result<Output, BuildError> {
        let mistakes = |problems| Mistakes { file: inputs.source.to_owned(), problems };
        let document = Document::parse(bytes).map_err(|problem| mistakes(vec![problem]))?;
        let survey = scene_file::load(document.scene(), inputs)
            .and_then(|(path, scene)| Survey::of(&path, &scene, document.root_motion(), inputs))
            .map_err(|error| mistakes(vec![document.problem_with_scene(error.to_string())]))?;
        let Checked { graph, errors, warnings } = document.check(Some(&survey.rig));
        if !errors.is_empty() {
            return Err(mistakes(errors).into());
        }
        let warning =
            |problem| Warning { kind: "oddities in graphs", text: placed(inputs.source, problem) };
        let scene = graph_scene(inputs.source, Some((&graph, &survey.scene)), error);
        Ok(Output { warnings: warnings.iter().map(warning).collect(), ..scene.into() })
    }

    fn stand_in(&self, _bytes: &[u8], inputs: &Inputs, error: &str) -> Output {
        graph_scene(inputs.source, None, error).into()
    }
}
