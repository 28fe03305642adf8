@tool
extends "view.gd"
## The Sprites layout: a node for each layer that draws or moves.

static var _lead := Pose.new()

## By layer; null where there is none.
var _nodes: Array[Node2D]
var _hidden: PackedByteArray
var _was_visible: Dictionary[Node2D, bool]
var _swaps: Dictionary
## The clips' own picture for each swapped layer.
var _originals: Dictionary[int, Texture2D]
var _is_swapping := false


func _init(root: Node2D, data: Data) -> void:
	super(root, data)
	_hidden.resize(data.layers.size())
	for node in data.nodes:
		_nodes.append(root.get_node_or_null(node))


func show_mix(entries: PackedVector4Array) -> void:
	mix = entries
	for layer in _nodes.size() if mix else 0:
		var node := _nodes[layer]
		if not node or not node.visible or not node.visibility_layer:
			continue
		# Only the difference, so that what the user set on a part with no track stays.
		_read_mix(layer)
		_lead.read(_data, layer, _pose.lead_frame)
		var place := _pose.place - _lead.place
		var style := _pose.style - _lead.style
		node.position += Vector2(place.x, place.y)
		node.rotation += angle_difference(0, place.z)
		node.skew += angle_difference(0, place.w) - angle_difference(0, place.z)
		node.scale += Vector2(style.x, style.y)
		node.self_modulate.a += style.z if node is Sprite2D else 0.0


func transform_of(layer: int) -> Transform2D:
	if mix:
		_read_mix(layer)
	elif _nodes[layer]:
		return _nodes[layer].transform
	else:
		_pose.read(_data, layer, 0)
	return _pose.to_transform()


func is_hidden(layer: int) -> bool:
	return not _nodes[layer].visible if _nodes[layer] else _hidden[layer] == Wardrobe.HIDDEN


func dress(wardrobe: Wardrobe) -> void:
	var hidden := wardrobe.hidden
	for layer in hidden.size():
		if hidden[layer] != _hidden[layer]:
			for node: Node2D in [_nodes[layer], _cue_node(layer)]:
				if node:
					_show_node(node, hidden[layer])
	_hidden = hidden
	var changed := wardrobe.swaps.merged(_swaps)
	_swaps = wardrobe.swaps
	for layer: int in changed:
		var sprite := _nodes[layer] as Sprite2D
		if sprite and layer not in _originals:
			_originals[layer] = sprite.texture
			sprite.texture_changed.connect(_on_texture_changed.bind(layer))
		if sprite:
			_show_picture(layer)


func set_depth(layer: int, z_index: int) -> void:
	super(layer, z_index)
	if _nodes[layer]:
		_nodes[layer].z_index = z_index


func _show_node(node: Node2D, state: int) -> void:
	var as_user_left_it: bool = _was_visible.get_or_add(node, node.visible)
	node.visible = as_user_left_it if state == Wardrobe.AS_IS else state == Wardrobe.SHOWN
	if state == Wardrobe.AS_IS:
		_was_visible.erase(node)


func _on_texture_changed(layer: int) -> void:
	if not _is_swapping:
		_originals[layer] = (_nodes[layer] as Sprite2D).texture
		_show_picture(layer)


func _show_picture(layer: int) -> void:
	var sprite := _nodes[layer] as Sprite2D
	var original := _originals[layer]
	var shown: Texture2D = _swaps.get(layer, original)
	_is_swapping = true
	sprite.texture = shown
	_is_swapping = false
	sprite.offset = (original.get_size() - shown.get_size()) / 2 if original else Vector2.ZERO


func _node_ending_with(layer: int) -> Node:
	for earlier in range(layer, -1, -1):
		if _nodes[earlier]:
			return _cue_node(earlier) if _cue_node(earlier) else _nodes[earlier]
	return null


func _parts() -> Array[Node]:
	var parts: Array[Node]
	parts.assign(_nodes.filter(is_instance_valid))
	return parts + _root.find_children("*#cue", "", false, false)
