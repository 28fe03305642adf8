//! The scene of a behaviour graph: a root that runs it, over an instance of the animated scene.

use std::collections::BTreeSet;

use behavior::Graph;
use godot_resource::{Document, Object, Properties, Value, properties};
use serde_json::Value as Json;

use super::runtime::{depend_on_global_classes, scripted, with_script};

/// The root's metadata that holds its `graph.gd`.
pub const GRAPH_META: &str = "_behavior";

/// What the engine has told of the scene that a graph names.
#[derive(Debug, Default)]
pub struct AnimatedScene {
    /// A `uid://` path if it has one. That outlasts a move, and does not make Godot reimport the
    /// scene along with the graph, which it cannot do cleanly while both are open.
    pub path: String,
    pub root_name: String,
    pub is_3d: bool,
    /// From the scene's root to its AnimationPlayer.
    pub player: String,
    pub root_motion_track: String,
    /// The paths of the tracks of each of the rig's parts.
    pub part_tracks: Vec<BTreeSet<String>>,
}

/// `source` is relative to the project. Without a graph the scene is a bare root that shows `error`.
pub fn graph_scene(
    source: &str,
    checked: Option<(&Graph, &AnimatedScene)>,
    error: &str,
) -> Document {
    let mut document = Document::default();
    let mut data = checked.map_or(Vec::new(), |(graph, scene)| describe(graph, scene));
    data.extend(properties! { "source" => format!("res://{source}"), "error" => error });
    let data = scripted(&mut document, "behavior/graph", "graph", data);

    // The inspector shows an override against these.
    let variables = checked.iter().flat_map(|(graph, _)| &graph.variables).map(|variable| {
        let value =
            if variable.is_flag { (variable.value != 0.0).into() } else { variable.value.into() };
        (format!("variables/{}", variable.name), value)
    });
    let set = variables.chain([(format!("metadata/{GRAPH_META}"), data)]).collect();
    let set = with_script(&mut document, "behavior/behavior", set);
    depend_on_global_classes(&mut document);
    let class = if checked.is_some_and(|(_, scene)| scene.is_3d) { "Node3D" } else { "Node2D" };
    let file = game_folder::paths::split(source).1;
    let name = crate::character::node_name(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    document.add_node(Object::new(class, name, set));

    if let Some((_, scene)) = checked {
        let instance_of = Some(document.external("PackedScene", &scene.path));
        document.add_node(Object { instance_of, ..Object::new("", &scene.root_name, Vec::new()) });
    }
    document
}

fn describe(graph: &Graph, scene: &AnimatedScene) -> Properties {
    let mut region_tracks = vec![Vec::new(); graph.region_count];
    for (tracks, &region) in scene.part_tracks.iter().zip(&graph.part_regions) {
        region_tracks[region].extend(tracks.iter().cloned());
    }
    let mut set = match serde_json::to_value(graph) {
        Ok(Json::Object(fields)) => fields_of(fields),
        _ => unreachable!("a graph is a struct of plain data"),
    };
    set.extend(properties! {
        "player" => Value::NodePath(scene.player.clone()),
        "root_motion_track" => Value::NodePath(scene.root_motion_track.clone()),
        "region_tracks" => region_tracks.into_iter().map(Value::from).collect::<Vec<_>>(),
    });
    set
}

fn fields_of(fields: serde_json::Map<String, Json>) -> Properties {
    let field = |(key, json): (String, Json)| match key.as_str() {
        "ground" => {
            (key, Value::PackedVector3Array(serde_json::from_value(json).unwrap_or_default()))
        }
        _ => (key, value_of(json)),
    };
    fields.into_iter().map(field).collect()
}

fn value_of(json: Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => flag.into(),
        Json::Number(number) => {
            number.as_i64().map_or(number.as_f64().unwrap_or(0.0).into(), Value::Int)
        }
        Json::String(text) => text.into(),
        Json::Array(items) => Value::Array(items.into_iter().map(value_of).collect()),
        Json::Object(fields) => fields_of(fields).into(),
    }
}
