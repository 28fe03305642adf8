//! The Baked layout: a quad a layer, posed by a shader from one table.

use std::ops::Range;

use crate::scene::{Node, NodeKind, Scene, Track, Value};
use crate::sheet::{Column, Key, bounds};
use crate::sprites::add_cue;
use crate::tracks::Timing;

/// As many as the shader has samplers for.
pub(crate) const MOST_PAGES: usize = 4;
pub(crate) const FIRST_PIECE: &str = "Mesh";

/// `runtime/shaders/pose.gdshaderinc` reads the table and the quads.
#[derive(Default)]
pub struct Baked {
    /// A header (layers, where the regions start), the keys, then two entries a region:
    /// x, y, width, height, and the page with the size of one of its pixels.
    pub table: Vec<[f32; 4]>,
    /// Four for each layer with a picture. The positions are of the pose at rest.
    pub positions: Vec<[f32; 2]>,
    /// The layer, and the corner from 0 to 3.
    pub corners: Vec<[f32; 2]>,
    pub indices: Vec<i32>,
    /// Where each layer's indices start, and where the last one's end.
    pub index_starts: Vec<i32>,
    /// The least and greatest corner of all that any clip can draw.
    pub bounds: [[f32; 2]; 2],
    /// The mesh nodes, with their layers. A layer with cues ends one, as its node comes next.
    pub pieces: Vec<(String, Range<usize>)>,
}

impl Baked {
    /// Within WebGL 2's limit.
    pub const TABLE_WIDTH: usize = 2048;
}

pub(crate) fn lay_out(scene: &mut Scene, columns: &[Column]) {
    let mut baked =
        Baked { table: table(scene), bounds: reach(scene, columns), ..Baked::default() };
    let mut first = 0;
    for (layer, column) in columns.iter().enumerate() {
        add_quad(&mut baked, scene, layer, column);
        if !column.cues.is_empty() {
            add_piece(&mut baked, scene, first..layer + 1);
            add_cue(scene, column);
            first = layer + 1;
        }
    }
    add_piece(&mut baked, scene, first..columns.len());
    baked.index_starts.push(baked.indices.len() as i32);

    let keys = scene.clips.iter().map(|clip| Timing::of(clip).frames(clip.span)).collect();
    let path = format!("{FIRST_PIECE}:material:shader_parameter/frame");
    scene.tracks.push(Track { path, rest: Value::Number(scene.tables.frame_count as f32), keys });
    scene.baked = Some(baked);
}

fn size(scene: &Scene, picture: usize) -> [f32; 2] {
    let region = scene.atlas.regions[picture];
    [region.width as f32, region.height as f32]
}

fn add_quad(baked: &mut Baked, scene: &Scene, layer: usize, column: &Column) {
    baked.index_starts.push(baked.indices.len() as i32);
    let Some(any) = column.keys.iter().find_map(Key::drawn) else { return };
    let (rest, start) = (column.rest_key(), baked.positions.len() as i32);
    baked.positions.extend(rest.corners(size(scene, rest.picture.unwrap_or(any))));
    baked.corners.extend([0.0, 1.0, 2.0, 3.0].map(|corner| [layer as f32, corner]));
    baked.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| start + corner));
}

/// The first piece is always there, for the track to reach the material through.
fn add_piece(baked: &mut Baked, scene: &mut Scene, layers: Range<usize>) {
    let draws = baked
        .index_starts
        .get(layers.start)
        .is_some_and(|&start| (start as usize) < baked.indices.len());
    let number = baked.pieces.len();
    if draws || number == 0 {
        let path =
            if number == 0 { FIRST_PIECE.into() } else { format!("{FIRST_PIECE}#part{number}") };
        baked.pieces.push((path.clone(), layers));
        scene.nodes.push(Node { name: path, kind: NodeKind::Mesh(number), properties: Vec::new() });
    }
}

fn table(scene: &Scene) -> Vec<[f32; 4]> {
    let keys = &scene.tables.keys;
    let mut table = vec![[scene.tables.layers.len() as f32, 1.0 + keys.len() as f32, 0.0, 0.0]];
    table.extend(keys);
    for at in &scene.atlas.regions {
        let (width, height) = scene.atlas.pages[at.page].dimensions();
        table.push([at.x, at.y, at.width, at.height].map(|value| value as f32));
        table.push([at.page as f32, 1.0 / width as f32, 1.0 / height as f32, 0.0]);
    }
    table.resize(table.len().next_multiple_of(Baked::TABLE_WIDTH), [0.0; 4]);
    table
}

fn reach(scene: &Scene, columns: &[Column]) -> [[f32; 2]; 2] {
    let mut unused = vec![true; scene.atlas.regions.len()];
    let mut points = Vec::new();
    for column in columns {
        for (frame, key) in column.keys.iter().enumerate() {
            let Some(picture) = key.drawn() else { continue };
            unused[picture] = false;
            // A part that turns swings outside the box around its two keys.
            let next = column.keys.get(frame + 1).filter(|next| !next.blank).unwrap_or(key);
            let turn =
                (0..2).map(|axis| (next.angles[axis] - key.angles[axis]).abs()).fold(0.0, f32::max);
            let steps = 1 + (turn.min(20.0) / 0.2) as usize;
            let between = (0..=steps).map(|step| key.towards(next, step as f32 / steps as f32));
            points.extend(
                bounds(between.flat_map(|key| key.corners(size(scene, picture))))
                    .into_iter()
                    .flatten(),
            );
        }
    }
    // Room for a picture that is swapped in.
    let spare = (0..unused.len())
        .filter(|&picture| unused[picture])
        .flat_map(|picture| size(scene, picture));
    let margin = 2.0 + spare.fold(0.0, f32::max) / 2.0;
    let [low, high] = bounds(points.into_iter()).unwrap_or_default();
    [low.map(|value| value - margin), high.map(|value| value + margin)]
}
