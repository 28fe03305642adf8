@tool
@abstract
extends RefCounted
## The nodes under a root, whichever layout they have.

const Data := preload("data.gd")
const Pose := preload("pose.gd")
const Wardrobe := preload("wardrobe.gd")
const Anchor := preload("anchor.gd")

## Scratch space, shared so that spawning need not make any.
static var _pose := Pose.new()

## See pose.gd. Empty while the AnimationPlayer alone gives the pose.
var mix: PackedVector4Array

var _root: Node2D
var _data: Data
var _colour := Color.WHITE
## By layer, or empty.
var _groups: PackedInt32Array
var _anchors: Array[Anchor]
var _depths: Dictionary[int, int]


func _init(root: Node2D, data: Data) -> void:
	_root = root
	_data = data


## Shows a mix whose leading entries have just been applied to the nodes.
@abstract func show_mix(entries: PackedVector4Array) -> void

@abstract func transform_of(layer: int) -> Transform2D

@abstract func is_hidden(layer: int) -> bool

@abstract func dress(wardrobe: Wardrobe) -> void

## The child of the root after which a node is drawn straight after the layer, or null for first.
@abstract func _node_ending_with(layer: int) -> Node

## The children that draw the layers.
@abstract func _parts() -> Array[Node]


## Multiplies the parts and their attachments, leaving `modulate` to the user.
func set_colour(colour: Color) -> void:
	if colour == _colour:
		return
	_colour = colour
	for part in _parts():
		_paint(part)
	for anchor in _anchors:
		_paint(anchor)


func set_groups(groups: PackedInt32Array) -> void:
	_groups = groups


func set_depth(layer: int, z_index: int) -> void:
	_depths[layer] = z_index
	var cue := _cue_node(layer)
	if cue:
		cue.z_index = z_index
	for anchor in _anchors:
		anchor.z_index = _depths.get(anchor.layer, 0)


## `base` is the frame at which the node is where its own transform puts it.
func attach(node: Node2D, layer: int, base: float) -> void:
	_pose.read(_data, layer, base)
	var anchor := _anchor(layer, _pose.to_transform())
	if node.get_parent():
		node.reparent(anchor, false)
	else:
		anchor.add_child(node)


func forget(anchor: Anchor) -> void:
	_anchors.erase(anchor)


func move_attachments() -> void:
	for anchor in _anchors:
		anchor.follow()


func _anchor(layer: int, base: Transform2D) -> Anchor:
	var anchor := Anchor.new(self, layer, base)
	var before := _node_ending_with(layer)
	var index := before.get_index() + 1 if before else 0
	while index < _root.get_child_count() and _root.get_child(index) is Anchor:
		index += 1
	_root.add_child(anchor, true)
	_root.move_child(anchor, index)
	anchor.z_index = _depths.get(layer, 0)
	_anchors.append(anchor)
	_paint(anchor)
	anchor.follow()
	return anchor


func _read_mix(layer: int) -> void:
	_pose.read_mix(_data, layer, mix, _groups[layer] if _groups else 0)


func _paint(part: Node) -> void:
	var item := part as CanvasItem
	RenderingServer.canvas_item_set_modulate(item.get_canvas_item(), item.modulate * _colour)


func _cue_node(layer: int) -> Node2D:
	var node := _root.get_node_or_null(_data.nodes[layer] + "#cue")
	node = node if node else _root.get_node_or_null(_data.nodes[layer])
	return node if node and "cue" in node else null
