@tool
extends "imported_file.gd"
## The tables that the importer made of one file, shared by all its instances.

const Baked := preload("baked.gd")
const Clip := preload("clip.gd")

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

## Laid out in rust/reanim-bake/src/tables.rs. Row frame_count is the pose at rest.
var keys: PackedVector4Array:
	get:
		if keys.is_empty():
			keys = key_bytes.to_vector4_array()
		return keys

var _matches: Dictionary[String, PackedInt32Array]


func find_clip(clip: StringName) -> Clip:
	if clip in clips:
		return clips[clip]
	for known: String in clips:
		if clip.to_lower() in [known.to_lower(), "anim_" + known.to_lower()]:
			return clips[known]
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


## The layers that a name or pattern means, with or without anim_, in any letter case.
func find_layers(pattern: String) -> PackedInt32Array:
	if pattern in _matches:
		return _matches[pattern]
	for wanted: String in [pattern, "anim_" + pattern]:
		var found := PackedInt32Array()
		for layer in layers.size():
			if layers[layer].matchn(wanted) or nodes[layer].matchn(wanted):
				found.append(layer)
		if found:
			_matches[pattern] = found
			return found
	report_unknown("layer", pattern, layers)
	return []


## -1 if there is none.
func find_layer(layer: String) -> int:
	var found := find_layers(layer)
	return found[0] if found else -1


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
