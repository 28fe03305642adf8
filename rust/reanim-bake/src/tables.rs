//! What the root's script looks things up in. `runtime/data.gd` receives them.

use std::collections::BTreeMap;

use reanim::Reanim;

use crate::looks::Look;
use crate::pictures::Pictures;
use crate::sheet::{Column, Key};

#[derive(Default)]
pub struct Tables {
    pub layers: Vec<String>,
    /// The name that each layer has, or would have, as a node.
    pub nodes: Vec<String>,
    /// A row a frame, then the pose at rest twice. Each layer has two entries in a row:
    /// x, y, kx, ky and then sx, sy, alpha, [`code`].
    pub keys: Vec<[f32; 4]>,
    pub frame_count: usize,
    /// See [`Reanim::ground_travel`].
    pub ground: Vec<f32>,
    pub picture_names: BTreeMap<String, usize>,
    pub looks: BTreeMap<String, Look>,
}

/// -1 if blank; otherwise the picture counted from 1, or 0 for none, plus 0.5 if the layer goes
/// as soon as this frame is past, plus 0.25 if it is additive.
fn code(key: &Key, next: Option<&Key>) -> f32 {
    let vanishes = if next.is_some_and(|next| next.blank) { 0.5 } else { 0.0 };
    let flags = vanishes + if key.additive { 0.25 } else { 0.0 };
    if key.blank { -1.0 } else { key.picture.map_or(0.0, |index| index as f32 + 1.0) + flags }
}

fn entries(key: &Key, next: Option<&Key>) -> [[f32; 4]; 2] {
    let Key { position: [x, y], angles: [kx, ky], scale: [sx, sy], alpha, .. } = *key;
    [[x, y, kx, ky], [sx, sy, alpha, code(key, next)]]
}

impl Tables {
    pub(crate) fn new(
        reanim: &Reanim,
        columns: &[Column],
        pictures: &Pictures,
        looks: BTreeMap<String, Look>,
    ) -> Self {
        let frame_count = reanim.frame_count();
        let row = |frame: usize| {
            columns
                .iter()
                .map(move |column| entries(&column.keys[frame], column.keys.get(frame + 1)))
        };
        let rest = columns.iter().map(|column| entries(column.rest_key(), None));
        Self {
            layers: columns.iter().map(|column| column.name.clone()).collect(),
            nodes: columns.iter().map(|column| column.node.clone()).collect(),
            keys: (0..frame_count)
                .flat_map(row)
                .chain(rest.clone())
                .chain(rest)
                .flatten()
                .collect(),
            frame_count,
            ground: reanim.ground_travel(),
            picture_names: pictures.by_name(),
            looks,
        }
    }
}
