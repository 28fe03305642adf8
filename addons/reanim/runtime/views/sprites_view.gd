@tool
extends "view.gd"
## The Sprites layout: a node for each layer that draws or moves.

const SpritePoser := preload("sprite_poser.gd")
const TRANSFORM_PROPERTIES: Array[StringName] = [&"position", &"rotation", &"scale", &"skew"]

## By layer; null where there is none.
var _nodes: Array[Node2D]
## Null for a character that 0.1.0 saved in a scene. Only its AnimationPlayer can pose that.
var _poser: SpritePoser
var _frame := RELEASED
var _mix: Mix
## From a layer to the texture that replaces its own.
var _swaps: Dictionary
var _child_count := 0
var _is_swapping := false
var _passes_material := false
## The groups of the layers that the current mix moves with another layer; see Mix.add_follow().
var _following_groups := 0


## `is_at_rest` is false if anything may have posed the nodes since they were imported.
func _init(root: Node2D, data: Data, is_at_rest: bool) -> void:
	super(root, data)
	wants_ticks = true
	_nodes.resize(data.nodes.size())
	if data.changes:
		_poser = SpritePoser.new(data, is_at_rest)
	_find_nodes()
	root.child_order_changed.connect(_on_children_changed)
	can_fade = _poser != null


func before_free() -> void:
	_root.child_order_changed.disconnect(_on_children_changed)


func show_frame(frame: float, fade_weight: float) -> void:
	if _following_groups:
		_set_following_groups(0)
	_frame = frame
	_mix = null
	_poser.fade_weight = fade_weight
	_poser.show_frame(frame)
	if _cue_nodes or _anchors:
		_show_holders(frame)


func run(frame: float, _frames_a_second: float, _first: float, _last: float) -> void:
	show_frame(frame, 1)


func show_mix(mix: Mix) -> void:
	if mix.frames.size() == 1:
		show_frame(mix.first_frame(), 1)
		return
	_frame = mix.first_frame()
	_mix = mix
	if mix.get_following_groups() != _following_groups:
		_set_following_groups(mix.get_following_groups())
	_poser.show_row(mix.read_row(_data, _data.changes.ever_posed, _groups))
	# The poser sets only what some clip changes.
	for layer in _get_following_layers():
		_nodes[layer].transform = _pose_of(layer).to_transform()
	_show_holders(_frame)


func release(keeps_pose: bool) -> void:
	if _following_groups:
		_set_following_groups(0)
	if _poser:
		_poser.release(keeps_pose)
	_let_anchors_move_themselves(true)
	_frame = RELEASED
	_mix = null


func begin_fade() -> void:
	if _frame == RELEASED or _mix:
		_poser.frozen = _read_row(range(_nodes.size()))
	else:
		_poser.freeze()


func fade_over_player(fade_weight: float) -> void:
	if fade_weight < 1:
		_poser.fade_weight = fade_weight
		_poser.adjust_to_row(_read_row(_data.changes.ever_posed))


func end_fade() -> void:
	if _poser and _poser.frozen:
		_poser.frozen = []
		_poser.fade_weight = 1
		_poser.forget()


func transform_of(layer: int) -> Transform2D:
	var node := _nodes[layer]
	if _following_groups and _groups[layer] & _following_groups:
		return _pose_of(layer).to_transform()
	if not node or layer in _cue_nodes and _cue_nodes[layer] == node and _frame != RELEASED:
		return _pose_of(layer).to_transform()
	if _poser and _poser.is_skipped(layer):
		_poser.resume(layer)
	return node.transform


func piece_of(layer: int) -> Piece:
	var sprite := _nodes[layer] as Sprite2D
	if not (sprite and sprite.visible and sprite.visibility_layer):
		return null
	var place := transform_of(layer).translated_local(sprite.offset)
	var alpha := sprite.self_modulate.a * sprite.modulate.a
	return Piece.make(_data, layer, sprite.texture, place, alpha)


func is_hidden(layer: int) -> bool:
	return not _nodes[layer].visible if _nodes[layer] else super(layer)


func apply(appearance: Appearance) -> void:
	_hidden.resize(_nodes.size())
	for layer in _nodes.size() if appearance.hidden != _hidden else 0:
		if appearance.hidden[layer] != _hidden[layer] and _nodes[layer] is not CueLayer:
			_show_or_hide(_nodes[layer], layer, appearance)
			_skip_if_unseen(layer)
	super(appearance)
	var before := _swaps
	_swaps = appearance.swaps
	for layer: int in _swaps.merged(before):
		var sprite := _nodes[layer] as Sprite2D
		if not sprite:
			continue
		if layer not in before:
			sprite.texture_changed.connect(_on_texture_changed.bind(layer))
		_swap(sprite, layer)
		if layer not in _swaps:
			sprite.texture_changed.disconnect(_on_texture_changed.bind(layer))
			if _poser:
				_poser.restore_pictures()


func set_depth(layer: int, z_index: int) -> void:
	super(layer, z_index)
	if _nodes[layer]:
		_overwrite(_nodes[layer], &"z_index", z_index)


## Makes the parts without a material use the root's. It leaves their use_parent_material property
## alone, since with that set a part would ignore a material that the user gives it later.
func set_material(material: Material) -> void:
	if material and not _passes_material:
		_passes_material = true
		for part in _get_parts():
			part.property_list_changed.connect(_pass_material_to.bind(part))
			_pass_material_to(part)


func _pass_material_to(part: Node2D) -> void:
	var inherits_material := part.use_parent_material or not part.material
	RenderingServer.canvas_item_set_use_parent_material(part.get_canvas_item(), inherits_material)


func _get_following_layers() -> PackedInt32Array:
	var layers := PackedInt32Array()
	for layer in _groups.size() if _following_groups else 0:
		if _groups[layer] & _following_groups and _nodes[layer]:
			layers.append(layer)
	return layers


func _set_following_groups(groups: int) -> void:
	for layer in _get_following_layers():
		for property in TRANSFORM_PROPERTIES:
			_restore(_nodes[layer], property)
	_following_groups = groups
	for layer in _get_following_layers():
		for property in TRANSFORM_PROPERTIES:
			_overwrite(_nodes[layer], property, _nodes[layer].get(property))
	_poser.forget()


func _find_nodes() -> void:
	_child_count = _root.get_child_count()
	var paths := _data.node_paths
	for layer in paths.size():
		_nodes[layer] = _root.get_node_or_null(paths[layer])
	if _poser:
		_poser.take_nodes(_nodes)


## The user may take a part away, or put it back.
func _on_children_changed() -> void:
	if _root.get_child_count() < _child_count or (_poser and _poser.lacks_nodes):
		_find_nodes()
	_child_count = _root.get_child_count()


## Stops posing a hidden part, until it is shown or is given a child.
func _skip_if_unseen(layer: int) -> void:
	var node := _nodes[layer]
	if _poser and node and not node.visible and node.get_child_count() == 0:
		_poser.skip(layer)
		var resume := _resume.bind(layer)
		if not node.visibility_changed.is_connected(resume):
			node.visibility_changed.connect(resume)
			node.child_order_changed.connect(resume)


func _resume(layer: int) -> void:
	if _nodes[layer] and (_nodes[layer].visible or _nodes[layer].get_child_count()):
		_poser.resume(layer)


func _pose_of(layer: int) -> Pose:
	if _mix:
		_mix.read(_pose, _data, layer, _groups[layer] if _groups else 0)
	elif _frame != RELEASED:
		_pose.read(_data, layer, _frame)
		var at := layer * 2
		if _poser.fade_weight < 1 and _poser.frozen[at + 1].w >= 0:
			_pose.blend_from(_poser.frozen[at], _poser.frozen[at + 1], _poser.fade_weight)
	elif _nodes[layer]:
		var node := _nodes[layer]
		var code := 0.0 if node.visibility_layer else Pose.BLANK
		_pose.place = Vector4(
			node.position.x, node.position.y, node.rotation, node.rotation + node.skew
		)
		_pose.style = Vector4(node.scale.x, node.scale.y, node.self_modulate.a, code)
	else:
		_pose.read(_data, layer, 0)
	return _pose


## The present pose of these layers, laid out as a row of the key table.
func _read_row(layers: PackedInt32Array) -> PackedVector4Array:
	var row := PackedVector4Array()
	row.resize(_nodes.size() * 2)
	for layer in layers:
		var pose := _pose_of(layer)
		row[layer * 2] = pose.place
		row[layer * 2 + 1] = pose.style
	return row


## A clip has changed the picture of a part with a replacement, which must be centred on the new
## one.
func _on_texture_changed(layer: int) -> void:
	if not _is_swapping and _nodes[layer]:
		var sprite := _nodes[layer] as Sprite2D
		_overwritten[sprite.name][&"texture"] = sprite.texture
		_swap(sprite, layer)


func _swap(sprite: Sprite2D, layer: int) -> void:
	_is_swapping = true
	_restore(sprite, &"texture")
	_restore(sprite, &"offset")
	if layer in _swaps:
		var texture: Texture2D = _swaps[layer]
		var size_difference := (
			sprite.texture.get_size() - texture.get_size() if sprite.texture else Vector2.ZERO
		)
		_overwrite(sprite, &"offset", sprite.offset + size_difference / 2)
		_overwrite(sprite, &"texture", texture)
	_is_swapping = false


func _node_ending_with(layer: int) -> Node:
	for earlier in range(layer, -1, -1):
		if is_instance_valid(_cue_nodes.get(earlier)):
			return _cue_nodes[earlier]
		if _nodes[earlier]:
			return _nodes[earlier]
	return null


func _get_parts() -> Dictionary[Node2D, int]:
	var parts := _get_cue_nodes()
	for layer in _nodes.size():
		if _nodes[layer]:
			parts[_nodes[layer]] = layer
	return parts
