@tool
extends "tables/imported_file.gd"
## The tables that the importer made of one file, shared by all its instances.

const Baked := preload("baked.gd")
const Clip := preload("clip.gd")
const Names := preload("tables/names.gd")
const Changes := preload("tables/changes.gd")
const PartLoader := preload("instance/part_loader.gd")

## The point of the file that is on the root.
@export_storage var origin: Vector2
## The layers' names as in the file and, in `nodes`, as valid and unique node names.
@export_storage var layers: PackedStringArray
@export_storage var nodes: PackedStringArray
## `keys` as stored. Godot saves and loads bytes far faster than vectors.
@export_storage var key_bytes: PackedByteArray
@export_storage var frame_count := 0
## The x of the `_ground` layer in each frame, which slides as the character walks. Empty if the
## file has no such layer.
@export_storage var ground: PackedFloat32Array
## From a name to its Clip.
@export_storage var clips: Dictionary
## What layers show in place of a picture; see cue.gd.
@export_storage var cues: Array
## The AtlasTextures. The key table refers to them by their index plus 1.
@export_storage var pictures: Array
## From an upper-case id, with or without its prefix, to its texture.
@export_storage var picture_names: Dictionary
## From a look's name to a dictionary. "hidden" has a flag for each layer, and "swaps" maps a layer
## to its replacement texture. The rest is for combining looks: "base" is the look that it starts
## from, and "shows_or_hides" and "replaces" list the layers that it changes itself.
@export_storage var looks: Dictionary
@export_storage var changes: Changes
## Null in the Sprites layout.
@export_storage var baked: Baked

## The key table. It has a row for each frame, with the `place` and `style` (see tables/pose.gd) of
## each layer. Row `frame_count` is the rest pose. rust/reanim-bake/src/layout/table.rs makes it.
var keys: PackedVector4Array:
	get:
		if keys.is_empty():
			keys = key_bytes.to_vector4_array()
		return keys

## The names of `nodes`, ready for get_node().
var node_paths: Array[NodePath]:
	get:
		if node_paths.is_empty():
			node_paths.assign(Array(nodes).map(func(node: String) -> NodePath: return node))
		return node_paths

## The picture "BLANK", which hides a part. Null until it has been asked for.
var blank: Texture2D

var _matches: Dictionary[String, PackedInt32Array]


## False for a copy that the user has saved in a scene, whose animations they may have edited.
func is_as_imported() -> bool:
	return (
		resource_path.get_slice("::", 0).get_extension() not in ["", "tscn", "scn", "tres", "res"]
	)


## The first clip that loops, or else the first clip. Empty if there is none.
func get_usual_clip() -> StringName:
	for clip: Clip in clips.values():
		if clip.loops:
			return clip.name
	return clips.keys()[0] if clips else &""


## Searches the imported clips only. Logs an error and returns null if none matches.
func find_clip(clip: StringName) -> Clip:
	if clip in clips:
		return clips[clip]
	var names := PackedStringArray(clips.keys())
	var found := Names.find_one(clip, names, names)
	if found >= 0:
		return clips[names[found]]
	report_unknown("clip", clip, clips.keys())
	return null


## The clip with exactly these frames, or else a new one with no name.
func clip_over(first: int, last: int) -> Clip:
	for clip: Clip in clips.values():
		if clip.first == first and clip.last == last:
			return clip
	var made := Clip.new()
	made.first = mini(first, frame_count - 1)
	made.last = mini(last, frame_count - 1)
	return made


## The indices of the layers that match. Logs an error if there are none.
func find_layers(pattern: String) -> PackedInt32Array:
	if pattern not in _matches:
		var found := Names.find_all(pattern, layers, nodes)
		if found.is_empty():
			report_unknown("layer", pattern, layers)
			return found
		_matches[pattern] = found
	return _matches[pattern]


func has_layer(pattern: String) -> bool:
	return pattern and Names.find_all(pattern, layers, nodes)


## The index of the layer that matches best. Logs an error and returns -1 if there is none.
func find_layer(layer: String) -> int:
	var found := find_layers(layer)
	if found.size() > 1:
		return Names.find_one(layer, layers, nodes)
	return found[0] if found else -1


## The scene that these tables came from. The file may have been moved since they were loaded.
func load_scene() -> PackedScene:
	var is_in_its_file := is_as_imported() and resource_path.contains("::")
	return load(resource_path.get_slice("::", 0) if is_in_its_file else source)


## Makes a scene that is saved at run time refer to these tables and their textures, and to the
## library of animations, instead of holding copies.
func share_large_parts(library: AnimationLibrary) -> void:
	var parts: Array = [self, library]
	for picture: AtlasTexture in pictures:
		parts.append(picture.atlas)
	if baked:
		parts.append_array(baked.textures.values())
	for part: Resource in parts:
		PartLoader.give_own_path(part, source)


## Logs an error and returns null for an unknown id.
func find_picture(id: String) -> Texture2D:
	if id.to_upper() in ["BLANK", "IMAGE_BLANK", "IMAGE_REANIM_BLANK"]:
		if not blank:
			blank = ImageTexture.create_from_image(
				Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
			)
		return blank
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
