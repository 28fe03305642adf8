//! A rig's 2D nodes, and what they show at the moment.

use glam::{Affine2, Vec2};
use godot::classes::canvas_item_material::BlendMode;
use godot::classes::{CanvasItem, CanvasItemMaterial, Marker2D, Material, Sprite2D};
use godot::prelude::*;
use reanim_rig::{Picture, Sample};

use super::Error;
use super::pictures::Pictures;

/// Classes that draw, and that the format has nothing for.
const OTHER_DRAWING: [&str; 7] = [
    "AnimatedSprite2D",
    "Polygon2D",
    "Line2D",
    "MeshInstance2D",
    "Control",
    "CPUParticles2D",
    "GPUParticles2D",
];

pub struct RigNode {
    pub node: Gd<Node2D>,
    pub path: String,
    sprite: Option<Gd<Sprite2D>>,
    /// The index of its parent among the rig's nodes. `None` if that is the root, or no Node2D.
    parent: Option<usize>,
    /// Sorts in the order in which Godot draws nodes of one z index.
    tree_order: Vec<i32>,
}

/// A node with all that it takes from its parents.
#[derive(Clone)]
pub struct State {
    transform: Affine2,
    turns: Vec2,
    colour: Color,
    is_visible: bool,
    z_index: i32,
    material: Option<Gd<Material>>,
}

/// Is given a node's path, and the rest of a sentence on what the format cannot hold.
pub type Complain<'a> = &'a mut dyn FnMut(&str, &'static str);

/// Every Node2D under `root`, each after its parent.
pub fn collect(root: &Gd<Node>, complain: Complain) -> Vec<RigNode> {
    let mut nodes: Vec<RigNode> = Vec::new();
    for child in root.find_children_ex("*").owned(false).done().iter_shared() {
        let path = root.get_path_to(&child).to_string();
        if OTHER_DRAWING.iter().any(|class| child.is_class(*class)) {
            complain(&path, "is left out, as only Sprite2D and Marker2D nodes become layers");
        }
        let Ok(node) = child.try_cast::<Node2D>() else { continue };
        if node.is_y_sort_enabled() {
            complain(&path, "has Y Sort enabled, which is ignored: a file has one drawing order");
        }
        if node.is_set_as_top_level() {
            complain(
                &path,
                "has Top Level on, which is ignored: in the file it follows its parent",
            );
        }
        let above = node.get_parent().map(|parent| parent.instance_id());
        let parent = nodes.iter().rposition(|it| Some(it.node.instance_id()) == above);
        // Each list ends in 0, for the node itself. Its children replace that with -1 if they are
        // drawn behind it and with 1 if not, followed by their place in the tree.
        let mut tree_order = parent.map_or(vec![0], |parent| nodes[parent].tree_order.clone());
        tree_order.pop();
        tree_order.extend([
            if node.is_draw_behind_parent_enabled() { -1 } else { 1 },
            nodes.len() as i32,
            0,
        ]);
        nodes.push(RigNode {
            sprite: node.clone().try_cast().ok(),
            node,
            path,
            parent,
            tree_order,
        });
    }
    nodes
}

/// For each node.
pub fn states(nodes: &[RigNode]) -> Vec<State> {
    let root = State {
        transform: Affine2::IDENTITY,
        turns: Vec2::ZERO,
        colour: Color::WHITE,
        is_visible: true,
        z_index: 0,
        material: None,
    };
    let mut states: Vec<State> = Vec::with_capacity(nodes.len());
    for RigNode { node, parent, .. } in nodes {
        let (above, own) = (parent.map_or(&root, |parent| &states[parent]), node.get_transform());
        let [a, b, origin] = [own.a, own.b, own.origin].map(|it| Vec2::new(it.x, it.y));
        // Under a mirrored parent, a turn goes the other way.
        let direction = 1.0_f32.copysign(above.transform.matrix2.determinant());
        let item: &CanvasItem = node.upcast_ref();
        states.push(State {
            transform: above.transform * Affine2::from_cols(a, b, origin),
            turns: above.turns + direction * (node.get_rotation() + Vec2::Y * node.get_skew()),
            colour: above.colour * item.get_modulate(),
            is_visible: above.is_visible && item.is_visible(),
            z_index: item.get_z_index()
                + if above.z_index != 0 && item.is_z_relative() { above.z_index } else { 0 },
            material: if item.get_use_parent_material() {
                above.material.clone()
            } else {
                item.get_material()
            },
        });
    }
    states
}

impl RigNode {
    pub fn is_part(&self) -> bool {
        self.sprite.is_some() || self.node.clone().try_cast::<Marker2D>().is_ok()
    }

    pub fn draw_order<'a>(&'a self, state: &State) -> (i32, &'a [i32]) {
        (state.z_index, &self.tree_order)
    }

    pub fn sample(
        &self,
        state: &State,
        pictures: &mut Pictures,
        complain: Complain,
    ) -> Result<Sample, Error> {
        let State { mut transform, turns, is_visible, .. } = *state;
        let (colour, mut picture) = (state.colour * self.node.get_self_modulate(), Picture::Never);
        let mut is_additive = false;
        if let Some(sprite) = &self.sprite {
            let size;
            (picture, size) = pictures.of_sprite(sprite, &self.path)?;
            let offset = Vec2::from(sprite.get_offset().to_array())
                - size * f32::from(sprite.is_centered()) / 2.0;
            let flips = Vec2::new(sprite.is_flipped_h().into(), sprite.is_flipped_v().into());
            transform *= Affine2::from_scale_angle_translation(
                1.0 - 2.0 * flips,
                0.0,
                offset + size * flips,
            );
            let blend = state
                .material
                .clone()
                .map(|it| it.try_cast::<CanvasItemMaterial>().map(|it| it.get_blend_mode()).ok());
            is_additive = blend == Some(Some(BlendMode::ADD));
            if is_visible
                && !is_additive
                && blend.is_some_and(|blend| blend != Some(BlendMode::MIX))
            {
                complain(&self.path, "has a shader or a blend mode, which a file cannot hold");
            }
            if is_visible
                && [colour.r, colour.g, colour.b].iter().any(|it| (it - 1.0).abs() > 0.002)
            {
                complain(&self.path, "is tinted, and a file holds only alpha");
            }
        }
        Ok(Sample {
            transform,
            turns,
            alpha: colour.a.clamp(0.0, 1.0),
            is_visible,
            is_additive,
            picture,
        })
    }
}
