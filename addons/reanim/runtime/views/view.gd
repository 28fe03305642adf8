# gdlint: disable=max-public-methods
@tool
@abstract
extends RefCounted
## A view puts poses on the nodes under a character's root. Each layout has its own subclass. A view
## shows what it is told, and keeps no time.
##
## *Parts* are the nodes that the importer made to draw the layers. *Holders* are the nodes that
## other things hang from: anchors (anchor.gd) and cue layers (../cue_layer.gd).

const Data := preload("../data.gd")
const Pose := preload("../tables/pose.gd")
const Mix := preload("../tables/mix.gd")
const Appearance := preload("../instance/appearance.gd")
const CueLayer := preload("../cue_layer.gd")
const Anchor := preload("anchor.gd")
const Paint := preload("../instance/paint.gd")
const Piece := preload("../tables/piece.gd")
const Wrappers := preload("wrappers.gd")
## Stored as the frame while an AnimationPlayer or an AnimationTree poses the nodes.
const RELEASED := -1.0

## Scratch space. It is shared so that spawning a character allocates less.
static var _pose := Pose.new()

## Whether run() is enough, without a show_frame() in every frame.
var runs_by_itself := false
## Whether it needs tick() in every frame while it is visible.
var wants_ticks := false
## False while the character is being edited, when nothing that is saved may change.
var can_fade := true

var _root: Node2D
var _data: Data
## By layer, its groups; see tables/mix.gd. Empty unless a behaviour graph has set them.
var _groups: PackedInt32Array
var _hidden: PackedByteArray
var _cue_nodes: Dictionary[int, CueLayer]
var _anchors: Array[Anchor]
## Whether the anchors update in their own processing, as they must under an AnimationMixer.
var _anchors_move_themselves := true
## By layer, the z_index from set_layers_z_index().
var _depths: Dictionary[int, int]
var _wrappers: Wrappers
var _has_vanished := false
## By a part's name, the original value of each property that the view has overwritten.
var _overwritten: Dictionary[StringName, Dictionary]


func _init(root: Node2D, data: Data) -> void:
	_root = root
	_data = data
	if data.cues.size() > 1:
		for layer in data.nodes.size():
			for node: String in [data.nodes[layer], data.nodes[layer] + "#cue"]:
				if root.get_node_or_null(node) is CueLayer:
					_cue_nodes[layer] = root.get_node(node)


## `fade_weight` is the frame's weight against the pose that begin_fade() froze, or 1.
@abstract func show_frame(frame: float, fade_weight: float) -> void

## Shows a frame that goes on at `frames_a_second`, within the frames `first` to `last`.
@abstract func run(frame: float, frames_a_second: float, first: float, last: float) -> void

@abstract func show_mix(mix: Mix) -> void

## Leaves the nodes to an AnimationMixer. Pass true if its animation may leave some parts alone,
## which then keep the present pose.
@abstract func release(keeps_pose: bool) -> void

## Freezes the current pose, to fade from.
@abstract func begin_fade() -> void

## Blends the frozen pose into the one that the AnimationPlayer has just applied.
@abstract func fade_over_player(fade_weight: float) -> void

@abstract func end_fade() -> void

## Where a layer is, in the root's space.
@abstract func transform_of(layer: int) -> Transform2D

## `material` is the root's, or the one that it takes from a parent.
@abstract func set_material(material: Material) -> void

## The picture that a layer shows now, or null.
@abstract func piece_of(layer: int) -> Piece

## A layer's current pose. The result is valid only until the next call.
@abstract func _pose_of(layer: int) -> Pose

## The child of the root that a node must come after, to be drawn right after this layer. Null if it
## must come first.
@abstract func _node_ending_with(layer: int) -> Node

## From each part to the first layer that it draws.
@abstract func _get_parts() -> Dictionary[Node2D, int]


## For a character that is about to be freed.
func before_free() -> void:
	pass


## Polls y_sort_enabled, which has no signal.
func tick() -> void:
	if _root.is_y_sort_enabled() and not _wrappers:
		_update_wrappers()


func enter_tree() -> void:
	if _wrappers or _root.y_sort_enabled:
		_update_wrappers()


func exit_tree() -> void:
	if _wrappers and _root.child_order_changed.is_connected(_update_wrappers):
		_root.child_order_changed.disconnect(_update_wrappers)


func apply(appearance: Appearance) -> void:
	_hidden.resize(appearance.hidden.size())
	for layer in _cue_nodes:
		_show_or_hide(_cue_nodes[layer], layer, appearance)
	_hidden = appearance.hidden
	for anchor in _anchors:
		move_anchor(anchor)


## The paint also applies to attachments.
func set_paint(paint: Paint) -> void:
	_get_wrappers().set_paint(paint)


## A character vanishes, and draws nothing, at the end of a clip in Mode.ONCE.
func set_vanished(vanished: bool) -> void:
	if vanished != _has_vanished:
		_has_vanished = vanished
		_get_wrappers().set_visible(not vanished)


func is_hidden(layer: int) -> bool:
	return not _hidden.is_empty() and _hidden[layer] == Appearance.HIDDEN


func has_vanished() -> bool:
	return _has_vanished


func set_groups(groups: PackedInt32Array) -> void:
	_groups = groups


func get_depth(layer: int) -> int:
	return _depths.get(layer, 0)


func set_depth(layer: int, z_index: int) -> void:
	_depths[layer] = z_index
	if is_instance_valid(_cue_nodes.get(layer)):
		_overwrite(_cue_nodes[layer], &"z_index", z_index)
	for anchor in _anchors:
		if anchor.layer_index == layer:
			anchor.z_index = z_index


## In the frame `base`, the node will be where its own transform puts it in the root's space.
func attach(node: CanvasItem, layer: int, base: float) -> void:
	_pose.read(_data, layer, base)
	var anchor := _add_anchor(layer, _pose.to_transform())
	if node.get_parent():
		node.reparent(anchor, false)
	else:
		anchor.add_child(node)


## Makes an anchor that is already a child of the root follow a layer. `placed` is its transform in
## the rest pose.
func adopt(anchor: Anchor, layer: int, placed: Transform2D) -> void:
	_pose.read(_data, layer, _data.frame_count)
	if anchor in _anchors and anchor.layer_index in _depths:
		anchor.z_index = 0
	anchor.layer_index = layer
	anchor.set_base(_pose.to_transform())
	anchor.from_base *= placed
	anchor.z_index = _depths.get(layer, anchor.z_index)
	if anchor not in _anchors:
		_register_anchor(anchor)
	_place_anchor(anchor)


## Undoes adopt(), for an anchor that stays a child of the root.
func release_anchor(anchor: Anchor) -> void:
	_anchors.erase(anchor)
	if anchor.is_inside_tree():
		RenderingServer.canvas_item_set_parent(anchor.get_canvas_item(), _root.get_canvas_item())
	_update_wrappers()


func has_holders() -> bool:
	return _cue_nodes or _anchors


## From each holder to its layer.
func get_holders() -> Dictionary[Node2D, int]:
	var holders := _get_cue_nodes()
	for anchor in _anchors:
		holders[anchor] = anchor.layer_index
	return holders


func move_anchor(anchor: Anchor) -> void:
	anchor.transform = transform_of(anchor.layer_index) * anchor.from_base
	var is_blank := anchor.hides_when_blank and _pose_of(anchor.layer_index).style.w < 0
	anchor.hide_with_layer(is_blank or is_hidden(anchor.layer_index))


## What a copy needs to tell the view's changes from the user's.
func get_state() -> Dictionary:
	return {"overwritten": _overwritten.duplicate(true), "depths": _depths.duplicate()}


func set_state(state: Dictionary) -> void:
	for child in _root.get_children():
		if child is Anchor and child not in _anchors and (child as Anchor).is_following():
			_register_anchor(child as Anchor)
	for part: StringName in state.overwritten:
		var node := _root.get_node_or_null(NodePath(part))
		for property: StringName in state.overwritten[part] if node else {}:
			node.set(property, state.overwritten[part][property])
	var depths: Dictionary = state.depths
	for layer: int in depths:
		var z_index: int = depths[layer]
		set_depth(layer, z_index)
	for anchor in _anchors:
		_put_after_layer(anchor)


## Sets a part's property, and remembers the original value for _restore().
func _overwrite(part: Node, property: StringName, value: Variant) -> void:
	var originals: Dictionary = _overwritten.get_or_add(part.name, {})
	originals.get_or_add(property, part.get(property))
	part.set(property, value)


func _restore(part: Node, property: StringName) -> void:
	var originals: Dictionary = _overwritten.get(part.name, {})
	if property in originals:
		part.set(property, originals[property])
		originals.erase(property)


## `part` may have been freed.
func _show_or_hide(part: Variant, layer: int, appearance: Appearance) -> void:
	var state := appearance.hidden[layer]
	if state == _hidden[layer] or not is_instance_valid(part):
		return
	var node: Node = part
	if state == Appearance.AS_IS:
		_restore(node, &"visible")
	else:
		_overwrite(node, &"visible", state == Appearance.SHOWN)


## Moves the holders to the current pose. Cues cannot blend, so they are those of `frame`.
func _show_holders(frame: float) -> void:
	if _anchors_move_themselves:
		_let_anchors_move_themselves(false)
	for anchor in _anchors:
		move_anchor(anchor)
	if not _cue_nodes:
		return
	var row := mini(floori(frame + Pose.EARLY), _data.frame_count)
	for layer in _cue_nodes:
		if is_instance_valid(_cue_nodes[layer]):
			var cues: PackedInt32Array = _data.changes.cues[layer]
			var tracked: int = _data.changes.cue_tracked[layer]
			var cue: CueLayer.Cue = _data.cues[cues[row]]
			_cue_nodes[layer].show_pose(_pose_of(layer), tracked, cue)


func _let_anchors_move_themselves(processing: bool) -> void:
	_anchors_move_themselves = processing
	for anchor in _anchors:
		anchor.set_process_internal(processing)


func _register_anchor(anchor: Anchor) -> void:
	_anchors.append(anchor)
	anchor.view_anchors = _anchors
	wants_ticks = true
	anchor.set_process_internal(_anchors_move_themselves)
	if not _wrappers and _root.y_sort_enabled:
		_update_wrappers()


func _add_anchor(layer: int, base: Transform2D) -> Anchor:
	var anchor := Anchor.new()
	anchor.name = "Attachment"
	anchor.layer_index = layer
	anchor.set_base(base)
	anchor.z_index = _depths.get(layer, 0)
	_root.add_child(anchor, true)
	_register_anchor(anchor)
	_place_anchor(anchor)
	return anchor


func _place_anchor(anchor: Anchor) -> void:
	_put_after_layer(anchor)
	move_anchor(anchor)
	if _wrappers:
		_update_wrappers()


## Makes an anchor draw after its layer, and after the anchors that are there already.
func _put_after_layer(anchor: Anchor) -> void:
	var before := _node_ending_with(anchor.layer_index)
	if anchor.is_placed_by_user():
		# duplicate() pairs such nodes by their order, so only the drawing is reordered.
		_update_wrappers()
		return
	_root.move_child(anchor, -1)
	var index := before.get_index() + 1 if before else 0
	while _root.get_child(index) != anchor and _root.get_child(index) is Anchor:
		var other: Anchor = _root.get_child(index)
		if other.is_placed_by_user() or other.layer_index > anchor.layer_index:
			break
		index += 1
	_root.move_child(anchor, index)


func _get_cue_nodes() -> Dictionary[Node2D, int]:
	var nodes: Dictionary[Node2D, int]
	for layer in _cue_nodes:
		if is_instance_valid(_cue_nodes[layer]):
			nodes[_cue_nodes[layer]] = layer
	return nodes


## From a part to the ReanimAttachments that are drawn right after it, in order.
func _get_placed_anchors() -> Dictionary:
	var saved := _anchors.filter(func(anchor: Anchor) -> bool: return anchor.is_placed_by_user())
	saved.sort_custom(
		func(a: Anchor, b: Anchor) -> bool:
			return Vector2i(a.layer_index, a.get_index()) < Vector2i(b.layer_index, b.get_index())
	)
	var drawn_after := {}
	for anchor: Anchor in saved:
		var list: Array = drawn_after.get_or_add(_node_ending_with(anchor.layer_index), [])
		list.append(anchor)
	return drawn_after


func _get_wrappers() -> Wrappers:
	if not _wrappers:
		_update_wrappers()
	return _wrappers


func _update_wrappers() -> void:
	if not _wrappers:
		_wrappers = Wrappers.new(_root)
	if _root.is_inside_tree():
		var drawn_after := _get_placed_anchors()
		var parts := _get_parts()
		parts.merge(get_holders())
		_wrappers.wrap(parts)
		_wrappers.reorder(drawn_after)
		if not _root.child_order_changed.is_connected(_update_wrappers):
			_root.child_order_changed.connect(_update_wrappers)
