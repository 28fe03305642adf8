//! The Baked layout: a quad a layer, posed by a shader from one table.

use std::ops::Range;

use super::column::{Column, Key};
use super::sprites::add_cue;
use super::tracks::Timing;
use super::{Baked, Layout, Node, NodeKind, QUAD_INDICES, Track, Value};
use crate::atlas::Atlas;
use crate::character::{Character, MESH_NODE, PictureId};

/// As many as the shader has samplers for.
pub(super) const MOST_PAGES: usize = 4;

pub(super) fn lay_out(
    layout: &mut Layout,
    character: &Character,
    columns: &[Column],
    origin: [f32; 2],
) {
    let from_origin = |[x, y]: [f32; 2]| [x - origin[0], y - origin[1]];
    let bounds = drawn_bounds(&layout.atlas, columns).map(from_origin);
    let mut baked = Baked { table: table(layout, columns.len()), bounds, ..Baked::default() };
    let mut first = 0;
    for (index, column) in columns.iter().enumerate() {
        add_quad(&mut baked, &layout.atlas, index, column);
        if !column.layer.cues.is_empty() {
            add_piece(&mut baked, layout, first..index + 1);
            add_cue(layout, character, column);
            first = index + 1;
        }
    }
    add_piece(&mut baked, layout, first..columns.len());
    baked.index_starts.push(baked.indices.len() as i32);
    baked.positions.iter_mut().for_each(|position| *position = from_origin(*position));

    let keys = character.clips.iter().map(|clip| Timing::of(clip).frames(clip.span)).collect();
    let path = format!("{MESH_NODE}:material:shader_parameter/frame");
    let rest = Value::Number(character.reanim.frame_count() as f32);
    layout.tracks.push(Track { path, rest, keys });
    layout.baked = Some(baked);
}

fn size(atlas: &Atlas, picture: PictureId) -> [f32; 2] {
    let region = atlas.regions[picture.0];
    [region.width as f32, region.height as f32]
}

fn add_quad(baked: &mut Baked, atlas: &Atlas, index: usize, column: &Column) {
    baked.index_starts.push(baked.indices.len() as i32);
    let Some(any) = column.keys.iter().find_map(Key::drawn) else { return };
    let start = baked.positions.len() as i32;
    let rest = column.in_file.pose_at(column.layer.rest_frame as f64);
    baked.positions.extend(rest.corners(size(atlas, column.rest_key().picture.unwrap_or(any))));
    baked.corners.extend([0.0, 1.0, 2.0, 3.0].map(|corner| [index as f32, corner]));
    baked.indices.extend(QUAD_INDICES.map(|corner| start + corner));
}

/// Adds a mesh node for these layers, unless they draw nothing. The first is always added, since
/// the animation track sets the shared material through it.
fn add_piece(baked: &mut Baked, layout: &mut Layout, layers: Range<usize>) {
    let start = baked.index_starts.get(layers.start);
    let draws = start.is_some_and(|&start| (start as usize) < baked.indices.len());
    let number = baked.pieces.len();
    if draws || number == 0 {
        let name = if number == 0 { MESH_NODE.into() } else { format!("{MESH_NODE}#part{number}") };
        baked.pieces.push((name.clone(), layers));
        layout.nodes.push(Node { name, kind: NodeKind::Mesh(number), properties: Vec::new() });
    }
}

fn table(layout: &Layout, layer_count: usize) -> Vec<[f32; 4]> {
    let keys = &layout.key_table;
    let mut table = vec![[layer_count as f32, 1.0 + keys.len() as f32, 0.0, 0.0]];
    table.extend(keys);
    for at in &layout.atlas.regions {
        let (width, height) = layout.atlas.pages[at.page].dimensions();
        table.push(at.rect());
        table.push([at.page as f32, 1.0 / width as f32, 1.0 / height as f32, 0.0]);
    }
    table
}

/// The least and greatest corner of all that can be drawn, in the file's own coordinates.
fn drawn_bounds(atlas: &Atlas, columns: &[Column]) -> [[f32; 2]; 2] {
    let mut is_spare = vec![true; atlas.regions.len()];
    let mut boxes = Vec::new();
    for column in columns {
        for (frame, key) in column.keys.iter().enumerate() {
            let Some(picture) = key.drawn() else { continue };
            is_spare[picture.0] = false;
            // A part that turns swings outside the box around its two keys.
            let next = column.keys.get(frame + 1).filter(|next| !next.blank);
            let turn = |next: &Key| [0, 1].map(|axis| (next.angles[axis] - key.angles[axis]).abs());
            let steps = next.map(turn).map_or(0, |[x, y]| 1 + (x.max(y).min(20.0) / 0.2) as usize);
            let at = |step: usize| frame as f64 + step as f64 / steps.max(1) as f64;
            let poses = (0..=steps).map(|step| column.in_file.pose_at(at(step)));
            boxes.extend(reanim::bounds(poses.flat_map(|pose| pose.corners(size(atlas, picture)))));
        }
    }
    // Room for a picture that is swapped in.
    let spares = (0..is_spare.len()).filter(|&index| is_spare[index]).map(PictureId);
    let margin = 2.0 + spares.flat_map(|picture| size(atlas, picture)).fold(0.0, f32::max) / 2.0;
    let [low, high] = reanim::bounds(boxes.into_iter().flatten()).unwrap_or_default();
    [low.map(|value| value - margin), high.map(|value| value + margin)]
}
