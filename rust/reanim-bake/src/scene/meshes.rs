//! The Baked layout's material and meshes.

use godot_resource::{Document, Properties, Value, properties};

use super::runtime::{RUNTIME, scripted};
use super::textures::Pixels;
use crate::layout::Baked;

/// `Mesh.ArrayFormat`: vertices, UVs, indices, 2D, and the second version of the format.
const SURFACE_FORMAT: i64 = 1 | 1 << 4 | 1 << 12 | 1 << 25 | 1 << 35;
const TRIANGLES: i32 = 3;
/// `Mesh.ArrayType`.
const ARRAY_VERTEX: usize = 0;
const ARRAY_TEX_UV: usize = 4;
const ARRAY_MAX: usize = 13;

pub(super) struct Meshes {
    /// The properties of each MeshInstance2D.
    pub pieces: Vec<Properties>,
    /// A `runtime/baked.gd`.
    pub description: Value,
}

fn aabb([[left, top], [right, bottom]]: [[f32; 2]; 2]) -> Value {
    Value::Aabb([left, top, 0.0, right - left, bottom - top, 0.0])
}

impl Meshes {
    /// `rest_row` is the row of the table that has the pose at rest.
    pub fn add(document: &mut Document, baked: Baked, pages: &[Value], rest_row: usize) -> Self {
        let table = Pixels::of_table(bytemuck::cast_slice(&baked.table));
        let mut textures = properties! { "table" => table.add_texture(document, "table") };
        let later_pages = pages.iter().cloned().enumerate().skip(1);
        textures.extend(later_pages.map(|(number, page)| (format!("page_{number}"), page)));

        let variant = if pages.len() > 1 { "_pages" } else { "" };
        let shader = format!("{RUNTIME}/shaders/single{variant}.gdshader");
        let mut material = properties! {
            "shader" => document.external("Shader", &shader),
            "shader_parameter/frame" => rest_row as f32,
        };
        let parameter = |(name, texture)| (format!("shader_parameter/{name}"), texture);
        material.extend(textures.iter().cloned().map(parameter));
        let material = document.add("ShaderMaterial", "material", material);

        let mut pieces = Vec::new();
        for (number, (_, layers)) in baked.pieces.iter().enumerate() {
            let [start, end] = [layers.start, layers.end].map(|at| baked.index_starts[at] as usize);
            let surfaces = (start < end)
                .then(|| surface(&baked.positions, &baked.corners, &baked.indices[start..end]));
            let mesh = properties! {
                "_surfaces" => Vec::from_iter(surfaces),
                "custom_aabb" => aabb(baked.bounds),
            };
            let mesh = document.add("ArrayMesh", format!("mesh_{number}"), mesh);
            let mut piece = properties! { "material" => material.clone(), "mesh" => mesh };
            piece.extend(pages.first().map(|page| ("texture".into(), page.clone())));
            pieces.push(piece);
        }
        Self { pieces, description: describe(document, baked, textures) }
    }
}

pub(super) fn surface(positions: &[[f32; 2]], uvs: &[[f32; 2]], indices: &[i32]) -> Value {
    let bytes = |points: &[[f32; 2]]| bytemuck::cast_slice::<_, u8>(points).to_vec();
    let index_bytes = indices.iter().flat_map(|&index| (index as u16).to_le_bytes());
    Value::from(properties! {
        "format" => SURFACE_FORMAT,
        "primitive" => TRIANGLES,
        "2d" => true,
        "vertex_count" => positions.len(),
        "vertex_data" => bytes(positions),
        "attribute_data" => bytes(uvs),
        "index_count" => indices.len(),
        "index_data" => index_bytes.collect::<Vec<_>>(),
        "aabb" => aabb(reanim::bounds(positions.iter().copied()).unwrap_or_default()),
    })
}

fn describe(document: &mut Document, baked: Baked, textures: Properties) -> Value {
    let mut arrays = vec![Value::Nil; ARRAY_MAX];
    (arrays[ARRAY_VERTEX], arrays[ARRAY_TEX_UV]) = (baked.positions.into(), baked.corners.into());
    let textures = textures.into_iter().map(|(name, texture)| (Value::StringName(name), texture));
    let pieces = baked.pieces.into_iter().map(|(name, layers)| {
        (Value::NodePath(name), Value::Vector2i([layers.start as i32, layers.end as i32]))
    });
    let set = properties! {
        "textures" => Value::Dictionary(textures.collect()),
        "arrays" => arrays,
        "indices" => baked.indices,
        "index_starts" => baked.index_starts,
        "bounds" => aabb(baked.bounds),
        "pieces" => Value::Dictionary(pieces.collect()),
    };
    scripted(document, "baked", "baked", set)
}
