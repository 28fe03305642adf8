@tool
extends Node2D
## An anchor: the node that moves an attachment with a layer. For the addon's own use.
##
## It is a sibling of the layer's node, not a child, so that it stays visible while the layer is
## blank.
## @experimental

const Pose := preload("../tables/pose.gd")
## Makes it process after any [AnimationMixer] that poses the layers.
const PRIORITY := 1 << 20
## With every bit set, the root alone decides which cameras see a node.
const EVERY_VISIBILITY_LAYER := 0xFFFFFFFF

## The layer that it follows.
@export_storage var layer_index := 0
## The inverse of the layer's transform in the pose in which the attachment was placed.
@export_storage var from_base := Transform2D()
@export_storage var _is_hidden_with_layer := false

## Whether it is hidden in the frames that leave the layer out.
var hides_when_blank := false
## The view's list of anchors, from which it removes itself when it loses its parent.
var view_anchors: Array


func _init() -> void:
	process_priority = PRIORITY
	visibility_layer = EVERY_VISIBILITY_LAYER
	use_parent_material = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PROCESS:
			if get_parent() is Reanim and (get_parent() as Reanim).is_visible_in_tree():
				follow()
		NOTIFICATION_CHILD_ORDER_CHANGED, NOTIFICATION_READY:
			_free_if_empty.call_deferred()
		NOTIFICATION_UNPARENTED:
			view_anchors.erase(self)
			set_process_internal(false)


# Older packed scenes have stored `layer_index` under the name `layer`.
func _set(property: StringName, value: Variant) -> bool:
	if property == &"layer":
		layer_index = value
	return property == &"layer"


## Whether it is a [ReanimAttachment], rather than a node that [method Reanim.attach] made.
func is_placed_by_user() -> bool:
	return false


## Whether it has a layer to follow.
func is_following() -> bool:
	return true


## [param base] is the layer's transform in the pose in which the attachment was placed.
func set_base(base: Transform2D) -> void:
	from_base = Pose.inverse_of(base)


## How fast time passes for an effect that is attached here. 0 if the character is manual.
func get_time_scale() -> float:
	var carrier := get_parent() as Reanim
	if not carrier or not is_following():
		return 1.0
	return 0.0 if carrier.get_runtime().is_manual() else carrier.get_runtime().get_speed()


## Writes [code]visible[/code] only when [param is_hidden] changes, since the user may also set it.
func hide_with_layer(is_hidden: bool) -> void:
	if is_hidden != _is_hidden_with_layer:
		_is_hidden_with_layer = is_hidden
		visible = not is_hidden


## Moves to where the layer is now.
func follow() -> void:
	(get_parent() as Reanim).get_runtime().view.move_anchor(self)


func _free_if_empty() -> void:
	if get_child_count(true) == 0:
		queue_free()
