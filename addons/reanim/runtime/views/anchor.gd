@tool
extends Node2D
## Carries an attachment along with a layer. It is beside the layer's node, not under it, so that
## it stays while the layer is blank.

const Pose := preload("../tables/pose.gd")
## After any AnimationMixer that poses the layers.
const PRIORITY := 1 << 20
## With every bit set, the root alone decides which cameras see a node.
const EVERY_VISIBILITY_LAYER := 0xFFFFFFFF

@export_storage var layer_index := 0
## The inverse of the layer's transform at which the attachment is where it was placed.
@export_storage var from_base := Transform2D()
@export_storage var _is_hidden_with_layer := false

var hides_when_blank := false
## The view's list of its anchors.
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


## Scenes that were packed with an attachment have stored `layer_index` under its earlier name.
func _set(property: StringName, value: Variant) -> bool:
	if property == &"layer":
		layer_index = value
	return property == &"layer"


## False for one that attach() has made.
func is_placed_by_user() -> bool:
	return false


func is_following() -> bool:
	return true


func set_base(base: Transform2D) -> void:
	from_base = Pose.inverse_of(base)


## How fast time passes for an effect that is attached here. 0 if only advance() moves it.
func get_time_scale() -> float:
	var carrier := get_parent() as Reanim
	if not carrier or not is_following():
		return 1.0
	return 0.0 if carrier.get_runtime().is_manual() else carrier.get_runtime().get_speed()


## Only a change touches `visible`, which the user may also set.
func hide_with_layer(is_hidden: bool) -> void:
	if is_hidden != _is_hidden_with_layer:
		_is_hidden_with_layer = is_hidden
		visible = not is_hidden


func follow() -> void:
	(get_parent() as Reanim).get_runtime().view.move_anchor(self)


func _free_if_empty() -> void:
	if get_child_count(true) == 0:
		queue_free()
