//! The scene of an animation.

use godot_resource::{Document, Object, Properties, Value, properties};
use reanim::file_name;

use super::animations::add_library;
use super::data;
use super::meshes::Meshes;
use super::root::{ImportedScene, Root};
use super::runtime::with_script;
use super::textures::Textures;
use crate::character::{Character, PLAYER_NODE};
use crate::layout::{self, Layout, NodeKind};

const BLEND_MODE_ADD: i32 = 1;
/// With every bit set, the root alone decides which cameras see a part.
const EVERY_VISIBILITY_LAYER: u32 = u32::MAX;
/// Parts move in every frame. Interpolating between physics ticks would give poses of no clip.
const INTERPOLATION_OFF: i32 = 2;

impl ImportedScene<'_> {
    pub fn of_character(&self, character: &Character, layout: Layout) -> Document {
        let mut document = Document::default();
        let Textures { pages, pictures } =
            Textures::add(&mut document, layout.atlas, self.settings.mipmaps);
        let add_cue = |(index, cue)| data::add_cue(&mut document, index, cue, &pictures);
        let cues: Vec<_> = character.cues.iter().enumerate().map(add_cue).collect();
        let rest_row = character.reanim.frame_count();
        let meshes = layout.baked.map(|baked| Meshes::add(&mut document, baked, &pages, rest_row));

        let stored = |value| match value {
            layout::Value::Number(number) => number.into(),
            layout::Value::Pair(pair) => pair.into(),
            layout::Value::Opacity(alpha) => Value::Color([1.0, 1.0, 1.0, alpha]),
            layout::Value::Picture(picture) => pictures[picture.0].clone(),
            // -1 has every bit set. An AnimationTree that blends it with 0 gets one of the two,
            // whereas 0xFFFFFFFF would give arbitrary bits.
            layout::Value::Shown(is_shown) => (-i32::from(is_shown)).into(),
            layout::Value::Flag(flag) => flag.into(),
            layout::Value::Cue(cue) => cues[cue.0].clone(),
        };
        let library = add_library(&mut document, &character.clips, &layout.tracks, stored);

        let mut data = data::describe(&mut document, character, &pictures, &library.clips);
        data.extend(properties! {
            "key_bytes" => bytemuck::cast_slice::<_, u8>(&layout.key_table).to_vec(),
            "cues" => cues.clone(),
            "changes" => data::add_changes(&mut document, layout.changes),
        });
        data.extend(meshes.as_ref().map(|meshes| ("baked".into(), meshes.description.clone())));
        self.add_character_root(&mut document, data);

        let mut additive = None;
        for node in layout.nodes {
            let (class, mut set) = match node.kind {
                NodeKind::Sprite { additive: false } => {
                    ("Sprite2D", properties! { "centered" => false })
                }
                NodeKind::Sprite { additive: true } => {
                    let material =
                        additive.get_or_insert_with(|| add_additive_material(&mut document));
                    (
                        "Sprite2D",
                        properties! { "centered" => false, "material" => material.clone() },
                    )
                }
                NodeKind::Marker => ("Marker2D", Vec::new()),
                NodeKind::Cue => ("Node2D", with_script(&mut document, "cue_layer", Vec::new())),
                NodeKind::Mesh(piece) => {
                    let piece = meshes.as_ref().map(|meshes| meshes.pieces[piece].clone());
                    ("MeshInstance2D", piece.unwrap_or_default())
                }
            };
            let is_blank =
                node.properties.contains(&("visibility_layer", layout::Value::Shown(false)));
            set.extend(
                (!is_blank).then(|| ("visibility_layer".into(), EVERY_VISIBILITY_LAYER.into())),
            );
            if class != "MeshInstance2D" {
                set.extend(properties! { "physics_interpolation_mode" => INTERPOLATION_OFF });
            }
            let changed =
                node.properties.into_iter().filter(|&(name, value)| !is_default(name, value));
            set.extend(changed.map(|(name, value)| (name.to_owned(), stored(value))));
            document.add_node(Object::new(class, node.name, set));
        }
        add_player(&mut document, library.library);
        document
    }

    /// For a file that has never been readable.
    pub fn of_no_character(&self) -> Document {
        let mut document = Document::default();
        self.add_character_root(&mut document, Vec::new());
        let library = add_library(&mut document, &[], &[], |_| Value::Nil);
        add_player(&mut document, library.library);
        document
    }

    fn add_character_root(&self, document: &mut Document, mut data: Properties) {
        data.extend(properties! { "origin" => self.settings.origin });
        let name = file_name::stem(self.source);
        let look = Some(self.settings.look.trim()).filter(|look| !look.is_empty());
        let properties =
            Vec::from_iter(look.map(|look| ("look".into(), Value::StringName(look.into()))));
        self.add_root(
            document,
            Root { name, script: "reanim", properties, data_script: "data", data },
        );
    }
}

pub(super) fn add_additive_material(document: &mut Document) -> Value {
    document.add("CanvasItemMaterial", "additive", properties! { "blend_mode" => BLEND_MODE_ADD })
}

pub(super) fn add_player(document: &mut Document, library: Value) {
    let set = properties! { "libraries/" => library };
    document.add_node(Object::new("AnimationPlayer", PLAYER_NODE, set));
}

/// Setting a property to what it already is would only slow spawning.
fn is_default(property: &str, value: layout::Value) -> bool {
    use layout::Value::{Flag, Number, Opacity, Pair, Shown};
    match property {
        "scale" => value == Pair([1.0; 2]),
        _ => [Pair([0.0; 2]), Number(0.0), Opacity(1.0), Shown(true), Flag(false)].contains(&value),
    }
}
