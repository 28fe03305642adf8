@tool
extends RefCounted
## Writes poses from the key table onto the nodes of the Sprites layout.
##
## Hot: a horde runs these loops in every frame, so they repeat a little of pose.gd instead of
## calling it.

const Data := preload("../data.gd")
const Pose := preload("../tables/pose.gd")
const Changes := preload("../tables/changes.gd")
const Anchor := preload("anchor.gd")
const ALL_BUT_SKEW := Changes.Tracked.TRANSFORM - Changes.Tracked.SKEW
const NO_ROW := -1
## A jump over more frames than this sets every node, which is then quicker.
const LONGEST_STEP := 3

## Whether any node that clips move is missing.
var lacks_nodes := false
## The pose that a fade starts from, as a row of the key table.
var frozen: PackedVector4Array
## The weight of the table's pose against `frozen`. 1 when there is no fade.
var fade_weight := 1.0

## By layer; null where there is none.
var _nodes: Array[Node2D]
var _changes: Changes
var _tracked: PackedByteArray
var _pictures: Array
var _table: PackedVector4Array
var _row_size: int
## The frame of the table that the nodes show, or NO_ROW if they may show anything.
var _row := NO_ROW
var _moving: PackedInt32Array
var _restyling: PackedInt32Array
## The key table, or a blended row. The pose to write lies between the rows that start at the
## indices `_here` and `_next`, a fraction `_between` of the way.
var _keys: PackedVector4Array
var _here := 0
var _next := 0
var _between := 0.0
## By layer, the Tracked bits of its transform. 0 while there is no node, or none that needs posing.
var _transform_bits: PackedByteArray
## The row whose pictures and visibility the nodes have, or NO_ROW.
var _switched_row := NO_ROW


func _init(data: Data, is_at_rest: bool) -> void:
	_changes = data.changes
	_tracked = _changes.tracked
	_pictures = data.pictures
	_table = data.keys
	_row_size = data.layers.size() * 2
	_switched_row = data.frame_count if is_at_rest else NO_ROW


func take_nodes(nodes: Array[Node2D]) -> void:
	_nodes = nodes
	_transform_bits = _changes.get_transform_bits().duplicate()
	lacks_nodes = false
	for layer in _changes.ever_moving:
		if not nodes[layer]:
			_transform_bits[layer] = 0
			lacks_nodes = true
	if _keys:
		_move_by_blending(_changes.ever_moving, false)


func show_frame(frame: float) -> void:
	var row := floori(frame + Pose.EARLY)
	_between = maxf(frame - row, 0.0)
	if row != _row:
		_enter_row(row)
	elif fade_weight == 1.0:
		_move(_moving)
	if _restyling:
		_switch(_restyling)
		_set_alphas(_restyling)
	if fade_weight < 1.0:
		_move_by_blending(_changes.ever_moving, false)
		_set_alphas(_changes.ever_fading)


## `row` is laid out as a row of the key table.
func show_row(row: PackedVector4Array) -> void:
	_take_row(row)
	_move_by_blending(_changes.ever_moving, false)
	_switch(_changes.ever_switching)


## Like show_row(), for nodes that an AnimationMixer has just posed. It keeps the mixer's pictures,
## and sets rotation, scale and skew separately as the mixer does.
func adjust_to_row(row: PackedVector4Array) -> void:
	_take_row(row)
	release(true)


## Makes the current pose the one that a fade starts from.
func freeze() -> void:
	var row := _keys.slice(_here, _here + _row_size)
	for at in range(0, _row_size, 2):
		var code := row[at + 1].w
		var place := row[at].lerp(_keys[_next + at], _between)
		var style := row[at + 1].lerp(_keys[_next + at + 1], _between)
		style.z = clampf(style.z, 0, 1)
		if fade_weight < 1.0 and frozen[at + 1].w >= 0.0:
			place = frozen[at].lerp(
				place - ((place - frozen[at]) * Pose.TURNS).round() * TAU, fade_weight
			)
			style = frozen[at + 1].lerp(style, fade_weight)
		var has_gone := _between > Pose.EARLY and code - floorf(code) >= Pose.LAST_SHOWN
		style.w = Pose.BLANK if has_gone else code
		row[at] = place
		row[at + 1] = style
	frozen = row


func restore_pictures() -> void:
	if _keys:
		_switch(_changes.ever_switching)


## Forgets what the nodes show, so that the next pose sets them all.
func forget() -> void:
	_row = NO_ROW


## Leaves the nodes to an AnimationMixer. With `keeps_pose`, it first sets their rotation, scale and
## skew as a clip's tracks would, since Godot may derive other values from the same transform.
func release(keeps_pose: bool) -> void:
	if keeps_pose and _keys:
		_move_by_blending(_changes.ever_moving, true)
	forget()
	_switched_row = NO_ROW
	_keys = []


## Stops moving a hidden part, until resume().
func skip(layer: int) -> void:
	_transform_bits[layer] = 0


func is_skipped(layer: int) -> bool:
	return _transform_bits[layer] != _changes.get_transform_bits()[layer]


func resume(layer: int) -> void:
	_transform_bits[layer] = _changes.get_transform_bits()[layer]
	if _keys:
		_move_by_blending([layer], false)


func _take_row(row: PackedVector4Array) -> void:
	forget()
	_switched_row = NO_ROW
	_keys = row
	_here = 0
	_next = 0
	_between = 0
	_set_alphas(_changes.ever_fading)


func _move(layers: PackedInt32Array) -> void:
	for layer in layers:
		var bits := _transform_bits[layer]
		if bits == 0:
			continue
		var at := _here + layer + layer
		var next := at + _row_size
		var place := _keys[at].lerp(_keys[next], _between)
		var style := _keys[at + 1].lerp(_keys[next + 1], _between)
		if bits == Changes.Tracked.TRANSFORM:
			_nodes[layer].set_transform(
				Transform2D(
					place.z, Vector2(style.x, style.y), place.w - place.z, Vector2(place.x, place.y)
				)
			)
		elif bits == ALL_BUT_SKEW:
			var node := _nodes[layer]
			node.set_position(Vector2(place.x, place.y))
			node.set_rotation(place.z)
			node.set_scale(Vector2(style.x, style.y))
		else:
			Pose.move(_nodes[layer], bits, place, style)


## Like _move(), but it also applies a fade. `by_property` avoids set_transform(); see release().
func _move_by_blending(layers: PackedInt32Array, by_property: bool) -> void:
	var size := _next - _here
	for layer in layers:
		var bits := _transform_bits[layer]
		if not bits:
			continue
		var at := _here + layer + layer
		var place := _keys[at].lerp(_keys[at + size], _between)
		var style := _keys[at + 1].lerp(_keys[at + size + 1], _between)
		if fade_weight < 1.0 and frozen[layer + layer + 1].w >= 0.0:
			var from := frozen[layer + layer]
			place = from.lerp(place - ((place - from) * Pose.TURNS).round() * TAU, fade_weight)
			style = frozen[layer + layer + 1].lerp(style, fade_weight)
		if bits == Changes.Tracked.TRANSFORM and not by_property:
			var position := Vector2(place.x, place.y)
			_nodes[layer].set_transform(
				Transform2D(place.z, Vector2(style.x, style.y), place.w - place.z, position)
			)
		else:
			Pose.move(_nodes[layer], bits, place, style)


func _enter_row(row: int) -> void:
	var from := _row
	var was_restyling := _restyling
	_row = row
	_keys = _table
	_here = row * _row_size
	_next = _here + _row_size
	_moving = _changes.moving[row]
	_restyling = _changes.restyling[row]
	if from == NO_ROW or absi(row - from) > LONGEST_STEP:
		if fade_weight == 1.0:
			_move(_changes.ever_moving)
		_switch(_differing_from(_switched_row) + was_restyling)
		_set_alphas(_changes.ever_fading)
	else:
		for passed in range(mini(from, row) + 1, maxi(from, row) + 1):
			var stepping: PackedInt32Array = _changes.stepping[passed]
			if stepping:
				_move(stepping)
				_switch(stepping)
				_set_alphas(stepping)
		if fade_weight == 1.0:
			_move(_moving)
	_switched_row = row


## The layers whose picture, visibility or blend mode differs between the current row and `row`.
func _differing_from(row: int) -> PackedInt32Array:
	if row == NO_ROW:
		return _changes.ever_switching
	var differing := PackedInt32Array()
	var there := row * _row_size + 1
	for layer in _changes.ever_switching:
		if _keys[_here + layer + layer + 1].w != _keys[there + layer + layer].w:
			differing.append(layer)
	return differing


## Sets what does not interpolate: visibility, picture and blend mode.
func _switch(layers: PackedInt32Array) -> void:
	for layer in layers:
		var sprite := _nodes[layer] as Sprite2D
		if sprite == null:
			continue
		var tracked := _tracked[layer]
		var code := _keys[_here + layer + layer + 1].w
		if tracked & Changes.Tracked.VISIBILITY:
			var has_gone := _between > Pose.EARLY and code - floorf(code) >= Pose.LAST_SHOWN
			sprite.set_visibility_layer(
				0 if code < 1.0 or has_gone else Anchor.EVERY_VISIBILITY_LAYER
			)
		if tracked & Changes.Tracked.PICTURE and code >= 1.0:
			var picture: Texture2D = _pictures[int(code) - 1]
			sprite.set_texture(picture)
		if tracked & Changes.Tracked.BLEND:
			sprite.set_use_parent_material(fposmod(code, Pose.LAST_SHOWN) < Pose.ADDITIVE)


func _set_alphas(layers: PackedInt32Array) -> void:
	for layer in layers:
		if _tracked[layer] & Changes.Tracked.ALPHA and _nodes[layer]:
			var at := layer + layer + 1
			var alpha := clampf(lerpf(_keys[_here + at].z, _keys[_next + at].z, _between), 0, 1)
			if fade_weight < 1.0 and frozen[at].w >= 0.0:
				alpha = lerpf(frozen[at].z, alpha, fade_weight)
			_nodes[layer].set_self_modulate(Color(1, 1, 1, alpha))
