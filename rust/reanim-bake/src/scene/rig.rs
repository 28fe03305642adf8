//! The scene of a rig: an animation laid out for editing by hand. Users store what this writes.

use std::collections::BTreeMap;

use game_folder::{EncodedPicture, FileError, Inputs, PictureFiles, short_id};
use glam::UVec2;
use godot_resource::{Document, Object, Properties, Value, properties};
use popcap::{Cause, limits};
use reanim::{Frame, Span, file_name};

use super::animations::{SHORTEST_LENGTH, library_of, track_properties};
use super::character::{add_additive_material, add_player};
use super::picture::{PICTURE_CLASS, picture_properties};
use super::textures::texture_with_grid;
use crate::character::{Character, Clip, Layer, node_name};

pub const SCRIPT: &str = "res://addons/reanim/editor/rig.gd";
/// The version of what a rig stores. A rig with a higher one is refused.
pub const FORMAT: i32 = 1;
/// On a part: the index of its layer in the original, and the node's name as it was made.
pub const PART_META: &str = "_reanim_layer";
/// On an animation: its first and last frame in the original, the index of the layer that marks it
/// or -1, and its name as it was made.
pub const CLIP_META: &str = "_reanim_clip";
/// The rate of a rig that is not made from a file.
const NEW_FPS: f32 = 12.0;

/// A picture as a Sprite2D takes it.
struct Picture {
    texture: Value,
    /// Columns and rows.
    grid: UVec2,
}

/// By id.
type Pictures = BTreeMap<String, Picture>;

struct Track {
    path: String,
    is_discrete: bool,
    /// For each frame of the file.
    values: Vec<Value>,
    rest: Value,
}

/// `original` is the bytes of the file `inputs.source`. A picture that `is_imported` is used as
/// Godot has it, and any other is embedded.
pub fn of_character(
    character: &Character,
    original: &[u8],
    inputs: &Inputs,
    is_imported: impl Fn(&PictureFiles) -> bool,
) -> Result<Document, FileError> {
    let mut document = Document::default();
    let pictures = add_pictures(&mut document, character, inputs, is_imported)?;
    let by_id = pictures
        .iter()
        .map(|(id, it)| (id.clone(), texture_with_grid(it.texture.clone(), it.grid)));
    let stored = properties! {
        "clip_order" => character.clips.iter().map(|clip| clip.name.clone()).collect::<Vec<_>>(),
        "_original" => original.to_vec(),
        "_pictures" => by_id.collect::<Properties>(),
    };
    add_root(&mut document, inputs.source, character.reanim.fps, stored);

    let mut frames = character.reanim.layers.iter().flat_map(|layer| &layer.frames);
    let additive = frames.any(|frame| frame.additive).then(|| add_additive_material(&mut document));
    let markers: Vec<_> = character.clips.iter().map(|clip| marker_of(clip, character)).collect();
    let mut tracks = Vec::new();
    for layer in &character.layers {
        let in_file = character.in_file(layer);
        if !(in_file.only_marks_a_clip() && markers.contains(&Some(layer.index_in_file))) {
            document.add_node(part(character, layer, &pictures, additive.as_ref(), &mut tracks));
        }
    }

    let reset = tracks.iter().enumerate().flat_map(|(number, track)| {
        track_properties(
            number,
            &track.path,
            track.is_discrete,
            [(0.0, false, track.rest.clone())].into_iter(),
        )
    });
    let reset = properties! { "length" => SHORTEST_LENGTH }.into_iter().chain(reset).collect();
    let mut animations = vec![("RESET", document.add("Animation", "reset", reset))];
    for (index, (clip, marker)) in character.clips.iter().zip(markers).enumerate() {
        let set = animation(clip, marker, character.reanim.fps, &tracks);
        animations.push((&clip.name, document.add("Animation", format!("clip_{index}"), set)));
    }
    add_library(&mut document, animations);
    Ok(document)
}

/// With no parts and one empty clip. `output` is relative to the project.
pub fn empty(output: &str) -> Document {
    let mut document = Document::default();
    add_root(&mut document, output, NEW_FPS, Vec::new());
    let idle = properties! { "resource_name" => "idle", "length" => 1.0_f32, "loop_mode" => 1, "step" => 1.0 / NEW_FPS };
    let idle = document.add("Animation", "idle", idle);
    add_library(&mut document, vec![("idle", idle)]);
    document
}

fn add_root(document: &mut Document, output: &str, fps: f32, stored: Properties) {
    let mut set = properties! {
        "script" => document.external("Script", SCRIPT),
        "output" => format!("res://{output}"),
        "fps" => fps,
        "_format" => FORMAT,
    };
    set.extend(stored);
    document.add_node(Object::new("Node2D", node_name(file_name::stem(output)), set));
}

fn add_library(document: &mut Document, animations: Vec<(&str, Value)>) {
    let library = library_of(document, animations);
    add_player(document, library);
}

fn add_pictures(
    document: &mut Document,
    character: &Character,
    inputs: &Inputs,
    is_imported: impl Fn(&PictureFiles) -> bool,
) -> Result<Pictures, FileError> {
    let mut pictures = Pictures::new();
    for frame in character.reanim.layers.iter().flat_map(|layer| &layer.frames) {
        let is_new =
            |id: &&str| !pictures.contains_key(*id) && character.pictures.of(frame).is_some();
        let Some(id) = frame.image.as_deref().filter(is_new) else { continue };
        let Some(files) = inputs.picture(id) else { continue };
        let (grid, path) = (UVec2::new(files.columns, files.rows), files.main_file().to_owned());
        let texture = if is_imported(&files) {
            document.external("Texture2D", &format!("res://{path}"))
        } else {
            let picture = EncodedPicture::read(files, inputs, limits::PICTURE_SIDE)?.decode()?;
            let mut set =
                properties! { "resource_name" => short_id(id), "keep_compressed_buffer" => true };
            let encoded =
                picture_properties(picture).map_err(|error| Cause::Damaged(error.to_string()));
            set.extend(encoded.map_err(FileError::in_project(&path))?);
            document.add(PICTURE_CLASS, format!("picture_{}", pictures.len()), set)
        };
        pictures.insert(id.to_owned(), Picture { texture, grid });
    }
    Ok(pictures)
}

/// The layer that is shown for just this clip's frames, and has its name.
fn marker_of(clip: &Clip, character: &Character) -> Option<usize> {
    let layers = &character.reanim.layers;
    let letters =
        |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    // A name that was taken, such as RESET, has got a number.
    let unnumbered = clip.name.rsplit_once('#').map_or(&*clip.name, |(name, _)| name);
    let is_named = |name: &str| [&clip.name, unnumbered].map(letters).contains(&letters(name));
    layers
        .iter()
        .position(|it| it.span() == Some(clip.span) && is_named(it.clip_name().unwrap_or(&it.name)))
}

/// Also adds a track for each property that changes.
fn part(
    character: &Character,
    layer: &Layer,
    pictures: &Pictures,
    additive: Option<&Value>,
    tracks: &mut Vec<Track>,
) -> Object {
    let in_file = character.in_file(layer);
    let origin = vec![Value::from(layer.index_in_file), layer.node.as_str().into()];
    let mut set = properties! { format!("metadata/{PART_META}") => origin };
    let mut add = |name: &str, is_discrete: bool, value: &dyn Fn(&Frame) -> Value| {
        let values: Vec<_> =
            (0..character.reanim.frame_count()).map(|at| value(in_file.frame(at))).collect();
        let rest = values[layer.rest_frame].clone();
        set.push((name.to_owned(), rest.clone()));
        if values.iter().any(|value| *value != rest) {
            tracks.push(Track {
                path: format!("{}:{name}", layer.node),
                is_discrete,
                values,
                rest,
            });
        }
    };
    add("position", false, &|frame| [frame.x, frame.y].into());
    add("rotation", false, &|frame| frame.kx.to_radians().into());
    add("scale", false, &|frame| [frame.sx, frame.sy].into());
    add("skew", false, &|frame| (frame.ky - frame.kx).to_radians().into());
    add("self_modulate", false, &|frame| {
        Value::Color([1.0, 1.0, 1.0, frame.alpha.clamp(0.0, 1.0)])
    });
    add("visible", true, &|frame| (!frame.is_blank()).into());
    if !in_file.has_picture() {
        return Object::new("Marker2D", &layer.node, set);
    }
    let none = Picture { texture: Value::Nil, grid: UVec2::ONE };
    let picture =
        |frame: &Frame| frame.image.as_deref().and_then(|id| pictures.get(id)).unwrap_or(&none);
    add("texture", true, &|frame| picture(frame).texture.clone());
    add("hframes", true, &|frame| picture(frame).grid.x.into());
    add("vframes", true, &|frame| picture(frame).grid.y.into());
    add("frame", true, &|frame| (frame.f.round() as u32 % picture(frame).grid.x).into());
    add("material", true, &|frame| {
        additive.filter(|_| frame.additive).cloned().unwrap_or(Value::Nil)
    });
    set.extend(properties! { "centered" => false });
    Object::new("Sprite2D", &layer.node, set)
}

/// Unlike in an imported scene, frames are 1 / `fps` apart, so that they lie on the editor's steps.
fn animation(clip: &Clip, marker: Option<usize>, fps: f32, tracks: &[Track]) -> Properties {
    let Span { first, last } = clip.span;
    let origin = vec![
        first.into(),
        last.into(),
        marker.map_or(Value::Int(-1), Value::from),
        clip.name.as_str().into(),
    ];
    let mut set = properties! {
        "resource_name" => &*clip.name,
        "length" => ((last - first) as f32 / fps).max(SHORTEST_LENGTH),
        "loop_mode" => i32::from(clip.loops),
        "step" => 1.0 / fps,
        format!("metadata/{CLIP_META}") => origin,
    };
    for (number, track) in tracks.iter().enumerate() {
        let values = &track.values[first..=last];
        let changes_after = |at: usize| values.get(at + 1).is_some_and(|next| *next != values[at]);
        let is_key = |&at: &usize| {
            at == 0 || changes_after(at - 1) || (!track.is_discrete && changes_after(at))
        };
        let keys =
            (0..values.len()).filter(is_key).map(|at| (at as f32 / fps, false, values[at].clone()));
        set.extend(track_properties(number, &track.path, track.is_discrete, keys));
    }
    set
}
