//! Layers as nodes, each with its own tracks.

use crate::scene::{Node, NodeKind, Scene, Track, TrackKey, Value};
use crate::sheet::{Column, Key};
use crate::tracks::Timing;

/// The Sprites layout.
pub(crate) fn lay_out(scene: &mut Scene, columns: &[Column]) {
    for column in columns.iter().filter(|column| column.has_picture || column.moves) {
        add_layer(scene, column);
    }
}

fn add_layer(scene: &mut Scene, column: &Column) {
    let kind = if column.has_picture { NodeKind::Sprite } else { NodeKind::Marker };
    let mut node = NodeBuilder::add(scene, column, column.node.clone(), kind);
    node.pair("position", |key| key.position);
    node.angle("rotation", |key| key.angles[0]);
    node.pair("scale", |key| key.scale);
    node.angle("skew", |key| key.angles[1] - key.angles[0]);

    // Blank frames are alpha 0: unlike a null texture it blends, and unlike `visible` it leaves
    // the node's children and the user's own choice alone.
    if let Some(any) = column.keys.iter().find_map(Key::drawn) {
        node.steps("texture", |frame| Value::Picture(column.keys[frame].picture.unwrap_or(any)));
    }
    if column.has_picture {
        node.opacity("self_modulate", |frame| column.keys[frame].drawn().is_some());
    }
}

/// Sets the properties of the scene's newest node, with a track for those that change.
struct NodeBuilder<'a> {
    scene: &'a mut Scene,
    column: &'a Column,
}

impl<'a> NodeBuilder<'a> {
    fn add(scene: &'a mut Scene, column: &'a Column, path: String, kind: NodeKind) -> Self {
        scene.nodes.push(Node { path, kind, properties: Vec::new() });
        Self { scene, column }
    }

    fn pair(&mut self, name: &'static str, pair: fn(&Key) -> [f32; 2]) {
        let value = |key: &Key| Value::Pair(pair(key));
        let rest = value(self.column.rest_key());
        self.property(name, rest, |timing, _, keys| timing.linear(keys.iter().map(value)));
    }

    fn angle(&mut self, name: &'static str, angle: fn(&Key) -> f32) {
        let rest = angle(self.column.rest_key());
        self.property(name, Value::Number(rest), |timing, _, keys| {
            timing.angles(keys, angle, rest)
        });
    }

    fn steps(&mut self, name: &'static str, value: impl Fn(usize) -> Value) {
        self.property(name, value(self.column.rest), |timing, first, keys| {
            timing.steps((first..first + keys.len()).map(&value))
        });
    }

    fn opacity(&mut self, name: &'static str, draws: impl Fn(usize) -> bool) {
        let rest = if draws(self.column.rest) { self.column.rest_key().alpha } else { 0.0 };
        self.property(name, Value::Opacity(rest.clamp(0.0, 1.0)), |timing, first, keys| {
            timing.opacity(keys, |index| draws(first + index))
        });
    }

    /// `keys_for` gets a clip's timing, first frame and keys.
    fn property(
        &mut self,
        name: &'static str,
        rest: Value,
        keys_for: impl Fn(&Timing, usize, &[Key]) -> Vec<TrackKey>,
    ) {
        let Scene { nodes, clips, tracks, .. } = &mut *self.scene;
        let node = nodes.last_mut().expect("the builder added a node");
        node.properties.push((name, rest));
        let keys: Vec<_> = (clips.iter())
            .map(|clip| {
                keys_for(&Timing::of(clip), clip.span.first, &self.column.keys[clip.span.frames()])
            })
            .collect();
        if keys.iter().flatten().any(|key| key.value != rest) {
            tracks.push(Track { path: format!("{}:{name}", node.path), rest, keys });
        }
    }
}
