//! The key table, from which scripts and shaders pose a character.

use super::column::{Column, Key};

/// -1 if blank; otherwise the picture counted from 1, or 0 for none, plus 0.5 if the layer goes
/// as soon as this frame is past, plus 0.25 if it is additive.
fn code(key: &Key, next: Option<&Key>) -> f32 {
    let vanishes = if next.is_some_and(|next| next.blank) { 0.5 } else { 0.0 };
    let flags = vanishes + if key.additive { 0.25 } else { 0.0 };
    if key.blank { -1.0 } else { key.picture.map_or(0.0, |picture| picture.0 as f32 + 1.0) + flags }
}

fn entries(key: &Key, next: Option<&Key>) -> [[f32; 4]; 2] {
    let Key { position: [x, y], angles: [kx, ky], scale: [sx, sy], alpha, .. } = *key;
    [[x, y, kx, ky], [sx, sy, alpha, code(key, next)]]
}

/// See [`super::Layout::key_table`].
pub(super) fn keys(columns: &[Column], frame_count: usize) -> Vec<[f32; 4]> {
    let row = |frame: usize| {
        columns.iter().map(move |column| entries(&column.keys[frame], column.keys.get(frame + 1)))
    };
    let rest = columns.iter().map(|column| entries(column.rest_key(), None));
    (0..frame_count).flat_map(row).chain(rest.clone()).chain(rest).flatten().collect()
}
