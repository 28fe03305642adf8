@tool
extends "imported_file.gd"
## The tables that the importer made of one file, shared by all its instances.

const Baked := preload("baked.gd")
const Clip := preload("clip.gd")
const Names := preload("names.gd")

## The point of the file that is on the root.
@export_storage var origin: Vector2
## Names as in the file, and as nodes.
@export_storage var layers: PackedStringArray
@export_storage var nodes: PackedStringArray
## Godot saves and loads bytes far faster than vectors.
@export_storage var key_bytes: PackedByteArray
@export_storage var frame_count := 0
## How far the ground has slid by each frame. Empty if there is none.
@export_storage var ground: PackedFloat32Array
@export_storage var clips: Dictionary
## Here so that they are saved, and loaded before the clips that refer to them.
@export_storage var cues: Array
@export_storage var pictures: Array
@export_storage var picture_names: Dictionary
@export_storage var looks: Dictionary
## Null in the Sprites layout.
@export_storage var baked: Baked

## Laid out in rust/reanim-bake/src/layout/table.rs. Row frame_count is the pose at rest.
var keys: PackedVector4Array:
	get:
		if keys.is_empty():
			keys = key_bytes.to_vector4_array()
		return keys

var _matches: Dictionary[String, PackedInt32Array]


func find_clip(clip: StringName) -> Clip:
	if clip in clips:
		return clips[clip]
	var names := PackedStringArray(clips.keys())
	var found := Names.find_one(clip, names, names)
	if found >= 0:
		return clips[names[found]]
	report_unknown("clip", clip, clips.keys())
	return null


## The clip of exactly these frames, made up if need be.
func clip_over(first: int, last: int) -> Clip:
	for clip: Clip in clips.values():
		if clip.first == first and clip.last == last:
			return clip
	var made := Clip.new()
	made.first = mini(first, frame_count - 1)
	made.last = mini(last, frame_count - 1)
	return made


## The clip that holds a frame or, failing that, the one that ends nearest before it.
func clip_around(frame: float) -> Clip:
	var best: Clip
	for clip: Clip in clips.values():
		if not best or (clip.first <= frame and (best.first > frame or clip.last > best.last)):
			best = clip
	return best


## The layers that a name or pattern means.
func find_layers(pattern: String) -> PackedInt32Array:
	if pattern not in _matches:
		var found := Names.find_all(pattern, layers, nodes)
		if found.is_empty():
			report_unknown("layer", pattern, layers)
			return found
		_matches[pattern] = found
	return _matches[pattern]


## -1 if there is none.
func find_layer(layer: String) -> int:
	var found := find_layers(layer)
	if found.size() > 1:
		return Names.find_one(layer, layers, nodes)
	return found[0] if found else -1


## The scene that these tables came from. The file may have been moved since they were loaded.
func load_scene() -> PackedScene:
	var loaded_from := resource_path.get_slice("::", 0)
	var is_a_copy := loaded_from.get_extension() in ["", "tscn", "scn", "tres", "res"]
	return load(source if is_a_copy else loaded_from)


func find_picture(id: String) -> Texture2D:
	if id.to_upper() not in picture_names:
		report_unknown("picture", id, picture_names.keys())
	return picture_names.get(id.to_upper())


func ground_at(frame: float) -> float:
	if ground.is_empty():
		return 0.0
	return lerpf(ground[floori(frame)], ground[ceili(frame)], frame - floorf(frame))


## How far the ground slides in one cycle.
func stride(clip: Clip) -> float:
	return ground_at(clip.last) - ground_at(clip.first)
