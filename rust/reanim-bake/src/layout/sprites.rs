//! Layers as nodes, each with its own tracks.

use super::column::{Column, Key};
use super::tracks::Timing;
use super::{Layout, Node, NodeKind, Track, TrackKey, Value};
use crate::character::{Character, Clip, Cue};

/// The Sprites layout.
pub(super) fn lay_out(layout: &mut Layout, character: &Character, columns: &[Column]) {
    for column in columns {
        if column.in_file.has_picture() {
            add_sprite(layout, character, column);
        } else if column.in_file.moves() && column.layer.cues.is_empty() {
            NodeBuilder::add(
                layout,
                character,
                column,
                column.layer.node.clone(),
                NodeKind::Marker,
            )
            .placement();
        }
        add_cue(layout, character, column);
    }
}

fn add_sprite(layout: &mut Layout, character: &Character, column: &Column) {
    let additive = column.keys.iter().any(|key| key.additive);
    let mut node = NodeBuilder::add(
        layout,
        character,
        column,
        column.layer.node.clone(),
        NodeKind::Sprite { additive },
    );
    node.placement();
    if let Some(any) = column.keys.iter().find_map(Key::drawn) {
        node.steps("texture", |frame| Value::Picture(column.keys[frame].picture.unwrap_or(any)));
        node.opacity("self_modulate");
        // `visible` is left for the user to set. Alpha 0 would not do, as the part would still
        // be drawn, and would split the batch.
        node.shown("visibility_layer", |frame| column.keys[frame].drawn().is_some());
    }
    if additive {
        // `material` is left for the user too. Frames that are not additive use the parent's.
        node.steps("use_parent_material", |frame| Value::Flag(!column.keys[frame].additive));
    }
}

/// The node that shows a layer's attachers, text or fill, if it has any.
pub(super) fn add_cue(layout: &mut Layout, character: &Character, column: &Column) {
    if column.layer.cues.is_empty() {
        return;
    }
    let fills = column.layer.cues.iter().any(|&cue| *character.cue(cue) == Cue::Fill);
    let mut node = NodeBuilder::add(layout, character, column, column.cue_node(), NodeKind::Cue);
    if !fills {
        node.placement();
    }
    node.steps("cue", |frame| Value::Cue(column.layer.cues[frame]));
    node.opacity("opacity");
    node.shown("visibility_layer", |frame| !column.keys[frame].blank);
}

/// Sets the properties of the layout's newest node, with a track for those that change.
struct NodeBuilder<'a> {
    layout: &'a mut Layout,
    clips: &'a [Clip],
    column: &'a Column<'a>,
}

impl<'a> NodeBuilder<'a> {
    fn add(
        layout: &'a mut Layout,
        character: &'a Character,
        column: &'a Column,
        name: String,
        kind: NodeKind,
    ) -> Self {
        layout.nodes.push(Node { name, kind, properties: Vec::new() });
        Self { layout, clips: &character.clips, column }
    }

    fn placement(&mut self) {
        self.pair("position", |key| key.position);
        self.angle("rotation", |key| key.angles[0]);
        self.pair("scale", |key| key.scale);
        self.angle("skew", |key| key.angles[1] - key.angles[0]);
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
        self.property(name, value(self.column.layer.rest_frame), |timing, first, keys| {
            timing.steps((first..first + keys.len()).map(&value))
        });
    }

    fn shown(&mut self, name: &'static str, draws: impl Fn(usize) -> bool) {
        self.property(
            name,
            Value::Shown(draws(self.column.layer.rest_frame)),
            |timing, first, keys| timing.shown(keys, |index| draws(first + index)),
        );
    }

    fn opacity(&mut self, name: &'static str) {
        let rest = Value::Opacity(self.column.rest_key().alpha.clamp(0.0, 1.0));
        self.property(name, rest, |timing, _, keys| timing.opacity(keys));
    }

    /// `keys_for` gets a clip's timing, first frame and keys.
    fn property(
        &mut self,
        name: &'static str,
        rest: Value,
        keys_for: impl Fn(&Timing, usize, &[Key]) -> Vec<TrackKey>,
    ) {
        let Layout { nodes, tracks, .. } = &mut *self.layout;
        let node = nodes.last_mut().expect("the builder added a node");
        node.properties.push((name, rest));
        let keys: Vec<_> = (self.clips.iter())
            .map(|clip| {
                keys_for(&Timing::of(clip), clip.span.first, &self.column.keys[clip.span.frames()])
            })
            .collect();
        if keys.iter().flatten().any(|key| key.value != rest) {
            tracks.push(Track { path: format!("{}:{name}", node.name), rest, keys });
        }
    }
}
