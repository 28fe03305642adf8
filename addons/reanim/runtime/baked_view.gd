@tool
extends "view.gd"
## The Baked layout: meshes that share one material, cut wherever a node must come between layers.

const Overlay := preload("overlay.gd")

var _material: ShaderMaterial
## Each with its first layer and the one after its last.
var _pieces: Dictionary[MeshInstance2D, Vector2i]
var _hidden: PackedByteArray
var _overlays: Dictionary[int, Overlay]


func _init(root: Node2D, data: Data) -> void:
	super(root, data)
	for piece_name: NodePath in data.baked.pieces:
		var piece: MeshInstance2D = root.get_node(piece_name)
		if not _material:
			_material = data.baked.new_material((piece.material as ShaderMaterial).shader)
			_material.set_shader_parameter(&"frame", float(data.frame_count))
		piece.material = _material
		_pieces[piece] = data.baked.pieces[piece_name]


func show_mix(entries: PackedVector4Array) -> void:
	mix = entries
	_material.set_shader_parameter(&"mixed", entries)
	_material.set_shader_parameter(&"mixed_count", entries.size())


func pose_of(layer: int) -> Pose:
	if mix:
		_read_mix(layer)
	else:
		var frame: float = _material.get_shader_parameter(&"frame")
		_pose.read(_data, layer, frame)
	return _pose


func transform_of(layer: int) -> Transform2D:
	return pose_of(layer).to_transform()


func is_hidden(layer: int) -> bool:
	return not _hidden.is_empty() and _hidden[layer] == Wardrobe.HIDDEN


func dress(wardrobe: Wardrobe) -> void:
	_hidden = wardrobe.hidden
	var entries := wardrobe.to_entries()
	for layer in _groups.size():
		entries[layer].z = _groups[layer]
	_material.set_shader_parameter(&"dress", _data.baked.dress_texture(entries))
	_material.set_shader_parameter(&"is_dressed", true)
	for layer in _hidden.size() if _root.get_child_count() > 2 else 0:
		if _cue_node(layer):
			_cue_node(layer).visible = not is_hidden(layer)
	for layer in _overlays:
		_overlays[layer].texture = null
	for layer: int in wardrobe.swaps:
		if wardrobe.swaps[layer] not in _data.pictures:
			if layer not in _overlays:
				_overlays[layer] = Overlay.new(pose_of.bind(layer), _data.pictures)
				_anchor(layer, Transform2D()).add_child(_overlays[layer])
			_overlays[layer].texture = wardrobe.swaps[layer]


func set_groups(groups: PackedInt32Array) -> void:
	super(groups)
	(_root as Reanim)._dress(true)


func set_depth(layer: int, z_index: int) -> void:
	super(layer, z_index)
	_cut_before(layer)
	_cut_before(layer + 1)
	for piece in _pieces:
		if _pieces[piece].x == layer:
			piece.z_index = z_index


func _cut_before(layer: int) -> void:
	for piece: MeshInstance2D in _pieces.keys():
		var layers := _pieces[piece]
		if layers.x < layer and layer < layers.y:
			var rest := MeshInstance2D.new()
			for property: StringName in [
				&"texture", &"material", &"modulate", &"visible", &"z_index"
			]:
				rest.set(property, piece.get(property))
			_pieces[piece] = Vector2i(layers.x, layer)
			_pieces[rest] = Vector2i(layer, layers.y)
			piece.mesh = _data.baked.mesh_of(_pieces[piece])
			rest.mesh = _data.baked.mesh_of(_pieces[rest])
			piece.add_sibling(rest)
			_paint(rest)


func _node_ending_with(layer: int) -> Node:
	_cut_before(layer + 1)
	for earlier in range(layer, -1, -1):
		var node: Node = _cue_node(earlier)
		node = node if node else _piece_ending_with(earlier)
		if node:
			return node
	return null


func _piece_ending_with(layer: int) -> Node:
	for piece in _pieces:
		if _pieces[piece].y == layer + 1:
			return piece
	return null


func _parts() -> Array[Node]:
	return _root.get_children().filter(_is_part)


func _is_part(node: Node) -> bool:
	return "cue" in node or (node is MeshInstance2D and node in _pieces)
