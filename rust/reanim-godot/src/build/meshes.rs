//! The Baked layout's material and meshes.

use anyhow::Result;
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, ImageTexture, MeshInstance2D, Shader, ShaderMaterial};
use godot::prelude::*;
use reanim_bake::baked::Baked;
use reanim_bake::scene::Scene;

use super::data;
use super::resources::{empty_texture, with_id};
use crate::paths::ADDON;

pub struct Meshes {
    pub pieces: Vec<Gd<ArrayMesh>>,
    /// A `runtime/baked.gd`.
    pub description: Gd<Resource>,
    material: Gd<ShaderMaterial>,
    first_page: Option<Gd<ImageTexture>>,
}

fn points(points: &[[f32; 2]]) -> Variant {
    points
        .iter()
        .map(|&point| Vector2::from_array(point))
        .collect::<PackedVector2Array>()
        .to_variant()
}

impl Meshes {
    pub fn new(scene: &Scene, baked: &Baked, pages: &[Gd<ImageTexture>]) -> Result<Self> {
        let mut textures = vdict! { &StringName::from("table") => &empty_texture("table")? };
        for (number, page) in pages.iter().enumerate().skip(1) {
            textures.set(&StringName::from(&format!("page_{number}")), page);
        }
        let variant = if pages.len() > 1 { "_pages" } else { "" };
        let shader =
            try_load::<Shader>(&format!("{ADDON}/runtime/shaders/single{variant}.gdshader"))?;
        let mut material = with_id(ShaderMaterial::new_gd(), "material");
        material.set_shader(&shader);
        material.set_shader_parameter("frame", &(scene.tables.frame_count as f32).to_variant());
        for (name, texture) in textures.iter_shared() {
            material.set_shader_parameter(&name.to::<StringName>(), &texture);
        }

        let mut arrays = VarArray::new();
        arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
        arrays.set(ArrayType::VERTEX.ord() as usize, &points(&baked.positions));
        arrays.set(ArrayType::TEX_UV.ord() as usize, &points(&baked.corners));
        let [low, high] = baked.bounds.map(|[x, y]| Vector3::new(x, y, 0.0));
        let bounds = Aabb::new(low, high - low);

        let mut pieces = Vec::new();
        for (number, (_, layers)) in baked.pieces.iter().enumerate() {
            let [start, end] =
                [layers.start, layers.end].map(|layer| baked.index_starts[layer] as usize);
            let mut mesh = with_id(ArrayMesh::new_gd(), &format!("mesh_{number}"));
            if start < end {
                let mut arrays = arrays.duplicate_shallow();
                let indices = PackedInt32Array::from(&baked.indices[start..end]);
                arrays.set(ArrayType::INDEX.ord() as usize, &indices.to_variant());
                mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
            }
            mesh.set_custom_aabb(bounds);
            pieces.push(mesh);
        }

        let ranges = baked.pieces.iter().map(|(name, layers)| {
            (
                NodePath::from(name).to_variant(),
                Vector2i::new(layers.start as i32, layers.end as i32).to_variant(),
            )
        });
        let properties = vdict! {
            "textures" => &textures,
            "arrays" => &arrays,
            "indices" => &PackedInt32Array::from(&baked.indices[..]),
            "index_starts" => &PackedInt32Array::from(&baked.index_starts[..]),
            "bounds" => bounds,
            "pieces" => &ranges.collect::<VarDictionary>(),
        };
        let description = data::scripted("baked", "baked", &properties)?;
        Ok(Self { pieces, description, material, first_page: pages.first().cloned() })
    }

    pub fn node(&self, piece: usize) -> Gd<MeshInstance2D> {
        let mut node = MeshInstance2D::new_alloc();
        node.set_mesh(&self.pieces[piece]);
        node.set_material(&self.material);
        node.set_texture(self.first_page.as_ref());
        node
    }
}
