@tool
extends RefCounted
## Works out which layers are hidden, and which have their picture replaced (swapped). The look
## applies first, then the Inspector's properties, and then calls from code.

## SHOWN is for a layer that code has shown. It appears even if its node was hidden in the editor.
enum { AS_IS, HIDDEN, SHOWN }

const Data := preload("../data.gd")
## Where the fields start in a word of to_words(). Bit 0 hides the layer.
const GROUPS_SHIFT := 1
const PICTURE_SHIFT := 9

## For each layer: AS_IS, HIDDEN or SHOWN.
var hidden: PackedByteArray
## From a layer to the texture that replaces its own.
var swaps: Dictionary

var _data: Data
var _shown_by_code: Dictionary[int, bool]
var _swapped_by_code: Dictionary[int, Texture2D]


func _init(data: Data) -> void:
	_data = data
	hidden.resize(data.layers.size())


func set_shown(pattern: String, shown: bool) -> void:
	for layer in _data.find_layers(pattern):
		_shown_by_code[layer] = shown


func hide(layer: int) -> void:
	_shown_by_code[layer] = false


func set_picture(pattern: String, picture: Variant) -> void:
	_swap(_swapped_by_code, pattern, picture)


func update(look: StringName, hidden_layers := PackedStringArray(), pictures := {}) -> void:
	var base: Dictionary = _data.looks.get(look, {})
	if look and look not in _data.looks:
		base = _combine(look)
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


## One 32-bit word for each layer, for the shaders: whether it is hidden, its groups (see
## tables/mix.gd), and its replacement picture's index plus 1. A layer whose replacement is not in
## the atlas is marked hidden, and views/overlay.gd draws it.
func to_words(groups := PackedInt32Array()) -> PackedInt32Array:
	var words := PackedInt32Array()
	words.resize(hidden.size())
	for layer in hidden.size():
		words[layer] = int(hidden[layer] == HIDDEN)
	for layer in groups.size():
		words[layer] |= groups[layer] << GROUPS_SHIFT
	for layer: int in swaps:
		var picture := _data.pictures.find(swaps[layer])
		words[layer] |= int(picture < 0) | (picture + 1) << PICTURE_SHIFT
	return words


## What code has set, for a copy. An imported picture is stored as its index, to survive saving.
func get_state() -> Dictionary:
	var swapped := {}
	for layer in _swapped_by_code:
		var index := _data.pictures.find(_swapped_by_code[layer])
		swapped[layer] = _swapped_by_code[layer]
		if index >= 0:
			swapped[layer] = index
		elif _swapped_by_code[layer] == _data.blank:
			swapped[layer] = "BLANK"
	return {"shown": _shown_by_code.duplicate(), "swapped": swapped}


func set_state(state: Dictionary) -> void:
	var shown: Dictionary = state.shown
	_shown_by_code.assign(shown)
	for layer: int in state.swapped:
		var picture: Variant = state.swapped[layer]
		if picture is String:
			picture = _data.find_picture(str(picture))
		_swapped_by_code[layer] = _data.pictures[picture] if picture is int else picture


## Merges the looks in a list with commas. A base that several share is applied only once.
func _combine(names: String) -> Dictionary:
	var order := PackedStringArray()
	for given in names.split(",", false):
		var name := given.strip_edges()
		if name and name not in _data.looks:
			_data.report_unknown("look", name, _data.looks.keys())
		var place := order.size()
		while name in _data.looks and name not in order:
			order.insert(place, name)
			var look: Dictionary = _data.looks[name]
			name = look.get("base", "")
	var flags := PackedByteArray()
	flags.resize(_data.layers.size())
	var replaced := {}
	for name in order:
		var look: Dictionary = _data.looks[name]
		for layer: int in look.get("shows_or_hides", range(flags.size())):
			flags[layer] = look.hidden[layer]
		for layer: int in look.get("replaces", look.swaps):
			replaced[layer] = look.swaps[layer]
	return {"hidden": flags, "swaps": replaced}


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
