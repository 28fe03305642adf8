//! The scripted resources that the runtime reads: `data.gd`, `clip.gd` and `cue.gd`.

use anyhow::Result;
use godot::classes::{AtlasTexture, Script};
use godot::prelude::*;
use reanim::attacher::Ending;
use reanim_bake::cues::Cue;
use reanim_bake::looks::Look;
use reanim_bake::plan::Clip;
use reanim_bake::scene::Scene;

use super::resources::{Resources, with_id};
use crate::paths::ADDON;

pub fn script(name: &str) -> Result<Gd<Script>> {
    Ok(try_load(&format!("{ADDON}/runtime/{name}.gd"))?)
}

pub fn scripted(name: &str, id: &str, properties: &VarDictionary) -> Result<Gd<Resource>> {
    let mut resource = with_id(Resource::new_gd(), id);
    resource.set_script(&script(name)?);
    for (property, value) in properties.iter_shared() {
        resource.set(&property.stringify().to_string(), &value);
    }
    Ok(resource)
}

pub fn strings<'a>(items: impl IntoIterator<Item = &'a String>) -> PackedStringArray {
    items.into_iter().map(GString::from).collect()
}

pub fn tables(scene: &Scene, resources: &Resources, error: Option<&str>) -> Result<Gd<Resource>> {
    let tables = &scene.tables;
    let picture = |&index: &usize| resources.pictures[index].to_variant();
    let look = |look: &Look| {
        let hidden: PackedByteArray = look.hidden.iter().map(|&hidden| hidden.into()).collect();
        let swaps: VarDictionary = look
            .swaps
            .iter()
            .map(|(&layer, to)| ((layer as i64).to_variant(), picture(to)))
            .collect();
        vdict! { "hidden" => &hidden, "swaps" => &swaps }.to_variant()
    };
    let name = |name: &String| StringName::from(name).to_variant();
    let mut clips = VarDictionary::new();
    for (index, described) in scene.clips.iter().enumerate() {
        clips.set(&name(&described.name), &clip(index, described)?);
    }
    let properties = vdict! {
        "source" => format!("res://{}", scene.source),
        "error" => error.unwrap_or_default(),
        "origin" => Vector2::from_array(scene.origin),
        "layers" => &strings(&tables.layers),
        "nodes" => &strings(&tables.nodes),
        "key_bytes" => &PackedByteArray::from(bytemuck::cast_slice::<_, u8>(&tables.keys)),
        "frame_count" => tables.frame_count as i64,
        "ground" => &PackedFloat32Array::from(&tables.ground[..]),
        "clips" => &clips,
        "cues" => &resources.cues.iter().map(ToGodot::to_variant).collect::<VarArray>(),
        "baked" => &resources.meshes.as_ref().map(|meshes| meshes.description.clone()).to_variant(),
        "pictures" => &resources.pictures.iter().map(ToGodot::to_variant).collect::<VarArray>(),
        "picture_names" => &tables.picture_names.iter().map(|(id, index)| (id.to_variant(), picture(index))).collect::<VarDictionary>(),
        "looks" => &tables.looks.iter().map(|(id, described)| (name(id), look(described))).collect::<VarDictionary>(),
    };
    scripted("data", "data", &properties)
}

fn clip(index: usize, clip: &Clip) -> Result<Gd<Resource>> {
    let properties = vdict! {
        "name" => &StringName::from(&clip.name),
        "first" => clip.span.first as i64,
        "last" => clip.span.last as i64,
        "fps" => clip.fps,
        "loops" => clip.looped,
        "event_phases" => &clip.events.iter().map(|(phase, _)| *phase).collect::<PackedFloat64Array>(),
        "event_names" => &strings(clip.events.iter().map(|(_, name)| name)),
    };
    scripted("clip", &format!("plan_{index}"), &properties)
}

/// Saves as a reference to the file, which need not be imported yet.
pub fn reference(path: &str) -> Gd<PackedScene> {
    let mut scene = PackedScene::new_gd();
    scene.set_path_cache(path);
    scene
}

pub fn cue(index: usize, cue: &Cue, pictures: &[Gd<AtlasTexture>]) -> Result<Gd<Resource>> {
    let properties = match cue {
        Cue::Nothing => vdict! {},
        Cue::Attacher { file, span, fps, ending } => vdict! {
            "scene" => &reference(&format!("res://{file}")),
            "first" => span.first as i64,
            "last" => span.last as i64,
            "fps" => *fps,
            "loops" => *ending == Ending::Loop,
            "vanishes" => *ending == Ending::Once,
        },
        Cue::Lettering(picture, corner) => {
            vdict! { "picture" => &pictures[*picture], "corner" => Vector2::from_array(*corner) }
        }
        Cue::Text(text) => vdict! { "text" => text.as_str() },
        Cue::Fill => vdict! { "fills" => true },
    };
    scripted("cue", &format!("cue_{index}"), &properties)
}
