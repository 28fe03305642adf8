//! Godot ignores a stored property that its object lacks, so this checks every one that we write.

use std::collections::BTreeSet;

use game_folder::{Index, Inputs};
use harness::Project;
use reanim_bake::character::{Resolved, Source, resolve};
use reanim_bake::presets::Presets;
use reanim_bake::scene::{AnimatedScene, ImportedScene, graph_scene};
use reanim_bake::{Settings, layout};
use serde_json::json;

use crate::{case, cues};

/// Each as its class, its script or nothing, and its name.
fn written_properties(project: &Project) -> BTreeSet<(String, String, String)> {
    let (index, source) = (Index::scan(&project.path("")), "Play.reanim.compiled");
    let mut documents = Vec::new();
    for baked in [false, true] {
        let settings = &Settings { baked, mipmaps: true, ..Settings::default() };
        let inputs = Inputs::new(&index, source, &settings.search());
        let read = Source::read(&project.read(source), settings, Presets::default(), &inputs);
        let Resolved { mut character, .. } = resolve(read.unwrap(), &inputs).unwrap();
        let layout = layout::lay_out(&mut character, settings, &mut Vec::new());
        documents
            .push(ImportedScene { source, settings, error: "" }.of_character(&character, layout));
    }
    let graph = behavior::Document::parse(b"scene = 'a'\nstart = 's'\nstates.s = {}").unwrap();
    let graph = graph.check(None).graph;
    documents.push(graph_scene("a.behavior", Some((&graph, &AnimatedScene::default())), ""));

    let mut written = BTreeSet::new();
    for (object, script) in documents.iter().flat_map(|document| document.objects()) {
        // Those with a slash are listed only once they are set.
        for (name, _) in object.properties.iter().filter(|(name, _)| !name.contains('/')) {
            written.insert((object.class.into(), script.unwrap_or_default().into(), name.clone()));
        }
    }
    written
}

#[test]
fn every_property_that_the_importers_set_exists() {
    let project = cues::theatre();
    project.import().expect_clean();
    let mut written = written_properties(&project);
    for name in ["plants_feet", "corner", "text", "fills", "baked", "pieces", "events", "cue"] {
        assert!(written.iter().any(|(.., property)| property == name), "nothing sets {name}");
    }
    let (class, script, _) = written.iter().find(|(.., name)| name == "fills").unwrap().clone();
    written.insert((class, script, "not_there".into()));
    project.write(".properties.json", json!(written).to_string());
    project.godot().case(&case("properties")).expect(&["cue.gd has no not_there"]);
}
