@tool
extends RefCounted
## Writes poses from the key table onto the nodes of the Sprites layout. It is the work that a
## horde does in every frame, so its loops repeat a little of pose.gd instead of calling it.

enum How {
	IF_DRAWN,  ## Skips the parts that are hidden or blank, unless they have children.
	ALWAYS,
	BY_PROPERTY,  ## Also leaves rotation, scale and skew as a clip's tracks would.
}

const Data := preload("../data.gd")
const Pose := preload("../tables/pose.gd")
const Changes := preload("../tables/changes.gd")
const Anchor := preload("anchor.gd")
const NO_ROW := -1
## A jump over more frames than this sets every node, which is then quicker.
const LONGEST_STEP := 3

## By layer; null where there is none.
var nodes: Array[Node2D]
## A pose to blend from: the place and the style of each layer.
var frozen: PackedVector4Array
## The weight of the table's pose against that one.
var faded := 1.0

var _changes: Changes
var _tracked: PackedByteArray
var _pictures: Array
var _table: PackedVector4Array
var _row_size: int
## The frame of the table that the nodes show, or NO_ROW if they may show anything.
var _row := NO_ROW
var _moving: PackedInt32Array
var _restyling: PackedInt32Array
## The pose to write is `_between` of the way from the row of `_keys` at `_here` to that at `_next`.
var _keys: PackedVector4Array
var _here := 0
var _next := 0
var _between := 0.0
## By layer, whether it is posed when the user shows it again.
var _is_watched: PackedByteArray


func _init(data: Data) -> void:
	_changes = data.changes
	_tracked = _changes.tracked
	_pictures = data.pictures
	_table = data.keys
	_row_size = data.layers.size() * 2
	_is_watched.resize(data.layers.size())


func show_frame(frame: float) -> void:
	var row := floori(frame + Pose.EARLY)
	_between = maxf(frame - row, 0.0)
	if row != _row:
		_enter_row(row)
	else:
		move(_moving if faded == 1 else _changes.ever_moving, How.IF_DRAWN)
	if _restyling:
		_switch(_restyling)
		_set_alphas(_restyling)
	if faded < 1:
		_set_alphas(_changes.ever_fading)


## `row` has the place and the style of each layer.
func show_row(row: PackedVector4Array, how: How) -> void:
	forget()
	_keys = row
	_here = 0
	_next = 0
	_between = 0
	move(_changes.ever_moving, how)
	_set_alphas(_changes.ever_fading)
	if how != How.BY_PROPERTY:
		_switch(_changes.ever_switching)


## The next pose sets every node.
func forget() -> void:
	_row = NO_ROW


## Until the next pose, a part that is shown again is left where it is.
func let_go() -> void:
	forget()
	_keys = []


func move(layers: PackedInt32Array, how: How) -> void:
	if _keys.is_empty():
		return
	var keys := _keys
	var to_next := _next - _here
	var whole := -1 if how == How.BY_PROPERTY else Changes.Tracked.TRANSFORM as int
	for layer in layers:
		var node := nodes[layer]
		if node == null:
			continue
		var at := _here + layer + layer
		var style := keys[at + 1]
		if (style.w < 0.0 or not node.is_visible()) and how == How.IF_DRAWN and _is_idle(layer):
			continue
		var place := keys[at].lerp(keys[at + to_next], _between)
		style = style.lerp(keys[at + to_next + 1], _between)
		if faded < 1.0 and frozen[layer + layer + 1].w >= 0.0:
			var from := frozen[layer + layer]
			var turns := ((place - from) * Vector4(0, 0, 1 / TAU, 1 / TAU)).round()
			place = from.lerp(place - turns * TAU, faded)
			style = frozen[layer + layer + 1].lerp(style, faded)
		var tracked := _tracked[layer] & Changes.Tracked.TRANSFORM
		if tracked == whole:
			node.set_transform(
				Transform2D(
					place.z, Vector2(style.x, style.y), place.w - place.z, Vector2(place.x, place.y)
				)
			)
			continue
		if tracked & Changes.Tracked.POSITION:
			node.set_position(Vector2(place.x, place.y))
		if tracked & Changes.Tracked.ROTATION:
			node.set_rotation(place.z)
		if tracked & Changes.Tracked.SCALE:
			node.set_scale(Vector2(style.x, style.y))
		if tracked & Changes.Tracked.SKEW:
			node.set_skew(place.w - place.z)


## Whether a part that is not drawn can be left where it is.
func _is_idle(layer: int) -> bool:
	var node := nodes[layer]
	if not _is_watched[layer] and not node.is_visible():
		_is_watched[layer] = true
		node.visibility_changed.connect(move.bind(PackedInt32Array([layer]), How.ALWAYS))
	return node.get_child_count() == 0


func _enter_row(row: int) -> void:
	var from := _row
	_row = row
	_keys = _table
	_here = row * _row_size
	_next = _here + _row_size
	_moving = _changes.moving[row]
	_restyling = _changes.restyling[row]
	if from == NO_ROW or absi(row - from) > LONGEST_STEP:
		move(_changes.ever_moving, How.IF_DRAWN)
		_switch(_changes.ever_switching)
		_set_alphas(_changes.ever_fading)
		return
	for passed in range(mini(from, row) + 1, maxi(from, row) + 1):
		var stepping: PackedInt32Array = _changes.stepping[passed]
		if stepping:
			move(stepping, How.IF_DRAWN)
			_switch(stepping)
			_set_alphas(stepping)
	move(_moving if faded == 1 else _changes.ever_moving, How.IF_DRAWN)


## Sets what does not interpolate: visibility, picture and blend mode.
func _switch(layers: PackedInt32Array) -> void:
	for layer in layers:
		var sprite := nodes[layer] as Sprite2D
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
		if _tracked[layer] & Changes.Tracked.ALPHA and nodes[layer]:
			var at := layer + layer + 1
			var alpha := clampf(lerpf(_keys[_here + at].z, _keys[_next + at].z, _between), 0, 1)
			if faded < 1.0 and frozen[at].w >= 0.0:
				alpha = lerpf(frozen[at].z, alpha, faded)
			nodes[layer].set_self_modulate(Color(1, 1, 1, alpha))
