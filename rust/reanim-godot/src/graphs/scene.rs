//! A graph and the scene that it names, made into one scene.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use behavior::{Document, Graph, Problem};
use godot::classes::packed_scene::GenEditState;
use godot::classes::resource_loader::CacheMode;
use godot::classes::{ConfigFile, FileAccess, ResourceLoader, ResourceUid};
use godot::prelude::*;
use reanim_bake::inputs::Inputs;
use serde_json::Value;

use super::survey::Survey;
use crate::build::{self, data};
use crate::paths;

pub struct Checked {
    pub warnings: Vec<Problem>,
    graph: Graph,
    scene: Gd<PackedScene>,
    survey: Survey,
}

pub fn check(source: &str, bytes: &[u8], inputs: &Inputs) -> Result<Checked, Vec<Problem>> {
    let document = Document::parse(bytes).map_err(|problem| vec![problem])?;
    let about_scene = |message| vec![document.problem_with_scene(message)];
    let scene = load(source, document.scene(), inputs).map_err(about_scene)?;
    let survey = Survey::of(&scene, document.root_motion()).map_err(about_scene)?;
    let behavior::Checked { graph, errors, warnings } = document.check(Some(&survey.rig));
    if errors.is_empty() { Ok(Checked { warnings, graph, scene, survey }) } else { Err(errors) }
}

fn load(source: &str, written: &str, inputs: &Inputs) -> Result<Gd<PackedScene>, String> {
    let written = written.replace('\\', "/");
    let path = match written.starts_with("res://") {
        true => GString::from(&written),
        false => GString::from(source).get_base_dir().path_join(&written),
    };
    let path = path.simplify_path().to_string();
    if !is_inside(&path) || written.starts_with('/') {
        return Err(format!("{written:?} is not in the project"));
    }
    let mut files = BTreeSet::new();
    note_dependencies(&path, inputs, &mut files)?;
    if files.contains(source) {
        return Err(format!("{path} holds this graph, which would then hold itself"));
    }
    let mut loader = ResourceLoader::singleton();
    let is_scene = loader.exists_ex(&path).type_hint("PackedScene").done();
    // What is cached may be from before this batch of imports.
    let loaded = is_scene.then(|| loader.load_ex(&path).cache_mode(CacheMode::IGNORE_DEEP).done());
    loaded.flatten().and_then(|scene| scene.try_cast().ok()).ok_or(format!("{path} is not a scene"))
}

fn is_inside(path: &str) -> bool {
    path.strip_prefix("res://").is_some_and(|rest| {
        !rest.contains(':') && rest.split('/').all(|part| !["", ".."].contains(&part))
    })
}

/// Reads each file that the scene's clips may come from, so that a change to any reimports.
fn note_dependencies(
    path: &str,
    inputs: &Inputs,
    seen: &mut BTreeSet<String>,
) -> Result<(), String> {
    let is_irrelevant = [".gd", ".cs", ".gdshader"].iter().any(|ending| path.ends_with(ending));
    if is_irrelevant
        || !is_inside(path)
        || !seen.insert(path.to_owned())
        || path.ends_with(".behavior")
    {
        return Ok(());
    }
    let (options, mut import) = (format!("{path}.import"), ConfigFile::new_gd());
    if FileAccess::file_exists(path) && FileAccess::file_exists(&options) {
        import.load(&options);
        let output =
            import.get_value_ex("remap", "path").default(&"".to_variant()).done().to_string();
        if is_inside(&output) && !output.ends_with("ctex") {
            let _ = inputs.read(paths::in_project(&output));
        }
        return Ok(());
    }
    if inputs.read(paths::in_project(path)).is_err() {
        return Err(format!("there is no file {path}"));
    }
    for dependency in ResourceLoader::singleton().get_dependencies(path).as_slice() {
        // Either a path, or `id::type::path`.
        let (first, last) =
            (dependency.get_slice("::", 0).unwrap_or_default(), dependency.to_string());
        let ids = ResourceUid::singleton();
        let by_id = Some(ids.text_to_id(&first))
            .filter(|&id| ids.has_id(id))
            .map(|id| ids.get_id_path(id).to_string());
        note_dependencies(
            by_id.as_deref().or(last.rsplit("::").next()).unwrap_or_default(),
            inputs,
            seen,
        )?;
    }
    Ok(())
}

/// Without a graph the scene is a bare root that shows `error`.
pub fn pack(source: &str, checked: Option<&Checked>, error: &str) -> Result<Gd<PackedScene>> {
    let child = checked
        .map(|checked| checked.scene.instantiate_ex().edit_state(GenEditState::INSTANCE).done());
    let child = child.map(|child| child.context("the scene cannot be made")).transpose()?;
    let mut root: Gd<Node> = match &child {
        Some(child) if child.is_class("Node3D") => Node3D::new_alloc().upcast(),
        _ => Node2D::new_alloc().upcast(),
    };
    root.set_name(
        &GString::from(source).get_file().get_basename().validate_node_name().to_string(),
    );
    if let Some(mut child) = child {
        root.add_child(&child);
        child.set_owner(&root);
    }
    let packed = describe(source, checked, error).and_then(|description| {
        root.set_meta("_behavior", &description.to_variant());
        root.set_script(&data::script("behavior/behavior")?);
        build::pack(&root)
    });
    root.free();
    packed
}

fn describe(source: &str, checked: Option<&Checked>, error: &str) -> Result<Gd<Resource>> {
    let mut properties = vdict! { "source" => source, "error" => error };
    if let Some(Checked { graph, survey, .. }) = checked {
        let mut region_tracks = vec![PackedStringArray::new(); graph.region_count];
        for (tracks, &region) in survey.tracks.iter().zip(&graph.part_regions) {
            region_tracks[region].extend(tracks.iter().map(GString::from));
        }
        properties = variant("", &serde_json::to_value(graph)?).to::<VarDictionary>();
        properties.extend_dictionary(&vdict! {
            "source" => source,
            "error" => error,
            "player" => &survey.player,
            "root_motion_track" => &NodePath::from(&survey.root_motion_track),
            "region_tracks" => &region_tracks.iter().map(ToGodot::to_variant).collect::<VarArray>(),
        }, true);
    }
    data::scripted("behavior/graph", "graph", &properties)
}

fn variant(key: &str, value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => number
            .as_i64()
            .map_or(number.as_f64().unwrap_or(0.0).to_variant(), |whole| whole.to_variant()),
        Value::String(text) => text.to_variant(),
        Value::Array(points) if key == "ground" => {
            let point = |point: &Value| {
                Vector3::from_array(
                    [0, 1, 2].map(|axis| point[axis].as_f64().unwrap_or(0.0) as f32),
                )
            };
            points.iter().map(point).collect::<PackedVector3Array>().to_variant()
        }
        Value::Array(items) => {
            items.iter().map(|item| variant("", item)).collect::<VarArray>().to_variant()
        }
        Value::Object(fields) => {
            let fields = fields.iter().map(|(key, field)| (key.to_variant(), variant(key, field)));
            fields.collect::<VarDictionary>().to_variant()
        }
    }
}
