@tool
extends RefCounted
## Works out which layers are hidden and swapped: the look, then the inspector, then code.

## A layer that code has shown appears even if it was hidden in the editor.
enum { AS_IS, HIDDEN, SHOWN }

const Data := preload("data.gd")

var hidden: PackedByteArray
var swaps: Dictionary

var _data: Data
var _shown_by_code: Dictionary[int, bool]
var _swapped_by_code: Dictionary[int, Texture2D]


func _init(data: Data) -> void:
	_data = data


func set_shown(pattern: String, shown: bool) -> void:
	for layer in _data.find_layers(pattern):
		_shown_by_code[layer] = shown


func set_picture(pattern: String, picture: Variant) -> void:
	_swap(_swapped_by_code, pattern, picture)


func update(look: StringName, hidden_layers := PackedStringArray(), pictures := {}) -> void:
	if look and look not in _data.looks:
		_data.report_unknown("look", look, _data.looks.keys())
	var base: Dictionary = _data.looks.get(look, {})
	hidden = base.get("hidden", PackedByteArray())
	hidden = hidden.duplicate()
	hidden.resize(_data.layers.size())
	for pattern in hidden_layers:
		for layer in _data.find_layers(pattern) if pattern else PackedInt32Array():
			hidden[layer] = HIDDEN
	for layer in _shown_by_code:
		hidden[layer] = SHOWN if _shown_by_code[layer] else HIDDEN

	swaps = base.get("swaps", {})
	swaps = swaps.duplicate()
	for pattern: String in pictures:
		_swap(swaps, pattern, pictures[pattern])
	swaps.merge(_swapped_by_code, true)


## For the shaders' `dress`. A layer whose texture is not in the atlas is left to be drawn apart.
func to_entries() -> PackedVector4Array:
	var entries := PackedVector4Array()
	entries.resize(hidden.size())
	for layer in hidden.size():
		entries[layer] = Vector4(int(hidden[layer] == HIDDEN), 0, 0, 0)
	for layer: int in swaps:
		var picture := _data.pictures.find(swaps[layer])
		entries[layer] += Vector4(int(picture < 0), picture + 1, 0, 0)
	return entries


func _swap(into: Dictionary, pattern: String, picture: Variant) -> void:
	var texture: Texture2D
	if picture is Texture2D:
		texture = picture
	elif picture:
		texture = _data.find_picture(str(picture))
		if not texture:
			return
	for layer in _data.find_layers(pattern):
		if texture:
			into[layer] = texture
		else:
			into.erase(layer)
