use anyhow::{Context, Result, ensure};
use godot::classes::canvas_item::TextureFilter;
use godot::classes::{AnimationPlayer, Marker2D, Sprite2D};
use godot::global::Error;
use godot::prelude::*;
use reanim_bake::Settings;
use reanim_bake::scene::{NodeKind, Scene};
use reanim_bake::settings::Filter;
use xxhash_rust::xxh3::xxh3_64;

use super::resources::Resources;
use super::{animations, data};

/// `error` becomes the root's configuration warning.
pub fn packed_scene(
    scene: &Scene,
    settings: &Settings,
    error: Option<&str>,
) -> Result<Gd<PackedScene>> {
    let mut root = Node2D::new_alloc();
    let packed =
        fill(&mut root, scene, settings, error).and_then(|()| pack(&root.clone().upcast()));
    root.free();
    packed
}

fn fill(
    root: &mut Gd<Node2D>,
    scene: &Scene,
    settings: &Settings,
    error: Option<&str>,
) -> Result<()> {
    let resources = Resources::new(scene)?;
    root.set_name(&scene.name);
    root.set_texture_filter(texture_filter(settings));
    root.set_script(&data::script("reanim")?);
    // Not a property, which the user would lose by replacing the script.
    root.set_meta("_reanim", &data::tables(scene, &resources, error)?.to_variant());

    for description in &scene.nodes {
        let mut node = new_node(&description.kind, &resources)?;
        for &(name, value) in &description.properties {
            node.set(name, &resources.variant(value));
        }
        add(root, &description.name, node);
    }
    let mut player = AnimationPlayer::new_alloc();
    player.add_animation_library("", &animations::library(scene));
    add(root, "AnimationPlayer", player.upcast());
    Ok(())
}

fn new_node(kind: &NodeKind, resources: &Resources) -> Result<Gd<Node>> {
    Ok(match kind {
        NodeKind::Sprite { additive } => {
            let mut sprite = Sprite2D::new_alloc();
            sprite.set_centered(false);
            sprite.set_material(additive.then_some(&resources.additive));
            sprite.upcast()
        }
        NodeKind::Marker => Marker2D::new_alloc().upcast(),
        NodeKind::Mesh(piece) => {
            resources.meshes.as_ref().context("nothing is baked")?.node(*piece).upcast()
        }
        NodeKind::Cue => {
            let mut node = Node2D::new_alloc();
            node.set_script(&data::script("cue_layer")?);
            node.upcast()
        }
    })
}

fn add(root: &mut Gd<Node2D>, name: &str, mut node: Gd<Node>) {
    node.set_name(name);
    root.add_child(&node);
    node.set_owner(&*root);
}

fn texture_filter(settings: &Settings) -> TextureFilter {
    match (settings.filter, settings.mipmaps) {
        (Filter::Inherit, false) => TextureFilter::PARENT_NODE,
        (Filter::Linear, false) => TextureFilter::LINEAR,
        (Filter::Nearest, false) => TextureFilter::NEAREST,
        (Filter::Inherit | Filter::Linear, true) => TextureFilter::LINEAR_WITH_MIPMAPS,
        (Filter::Nearest, true) => TextureFilter::NEAREST_WITH_MIPMAPS,
    }
}

/// Packing gives nodes random ids, which inherited scenes store. Ours follow from the node's path.
pub fn pack(root: &Gd<Node>) -> Result<Gd<PackedScene>> {
    let mut packed = PackedScene::new_gd();
    ensure!(packed.pack(root) == Error::OK, "Godot cannot pack the scene");
    let state = packed.get_state().context("the packed scene is empty")?;
    let id =
        |index| (xxh3_64(state.get_node_path(index).to_string().as_bytes()) >> 33).max(1) as i32;
    let ids: PackedInt32Array = (0..state.get_node_count()).map(id).collect();
    let mut bundle: VarDictionary = packed.get("_bundled").to();
    bundle.set("node_ids", &ids);
    packed.set("_bundled", &bundle.to_variant());
    Ok(packed)
}
