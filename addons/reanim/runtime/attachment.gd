@tool
@icon("../icons/attachment.svg")
class_name ReanimAttachment
extends "views/anchor.gd"
## Makes its children follow a layer of the [Reanim] that is its parent, and draw just after it.
##
## Place the children where they belong on the character at rest. They take its tint and clipping,
## and are hidden with the layer. In a running game this node's transform is set in every frame.

const Preview := preload("editor/preview.gd")

## The layer to follow. With none, or an unknown one, the children stay where they are.
@export var layer: StringName:
	set(value):
		layer = value
		update_configuration_warnings()
		if is_node_ready():
			start_following()
## Hides the children in the frames that leave the layer out, as when a head is gone. Turn it off to
## keep them, as [method Reanim.attach] does.
@export var hide_when_blank := true:
	set(value):
		hide_when_blank = value
		if is_node_ready():
			start_following()

# Stored so that a copy, whose transform is that of some pose, knows where it belongs at rest.
@export_storage var _is_bound := false
@export_storage var _placed := Transform2D()


func _notification(what: int) -> void:
	var character := get_parent() as Reanim
	if what == NOTIFICATION_ENTER_TREE and character:
		# Godot forbids moving a child while its parent's children are getting ready.
		if character.is_node_ready():
			start_following.call_deferred()
		elif not character.ready.is_connected(start_following):
			character.ready.connect(start_following, CONNECT_ONE_SHOT)
	elif what == NOTIFICATION_EXIT_TREE and character:
		Preview.update_soon(character)
	elif what == NOTIFICATION_UNPARENTED:
		_unbind()


func _validate_property(property: Dictionary) -> void:
	var character := get_parent() as Reanim
	if property.name == "layer" and character:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(character.get_layers())


func _get_configuration_warnings() -> PackedStringArray:
	var character := get_parent() as Reanim
	if not character:
		return ["Make this node a child of an imported animation."]
	if not Reanim.Runtime.data_of(character).has_layer(layer):
		return ["Choose a layer of %s to follow." % character.name]
	return []


## For the addon's other nodes.
## @experimental
func is_placed_by_user() -> bool:
	return true


## Whether it is following a layer. Always false in the editor.
func is_following() -> bool:
	return _is_bound


## Done by itself once the character is ready. For the addon's other nodes.
## @experimental
func start_following() -> void:
	var character := get_parent() as Reanim
	if not character:
		return
	if not Reanim.Runtime.is_live(character):
		Preview.update_soon(character)
		return
	var runtime := character.get_runtime()
	var found := runtime.data.find_layer(layer) if layer else -1
	if found < 0:
		if _is_bound:
			runtime.view.release_anchor(self)
		_unbind()
		return
	_placed = _placed if _is_bound else transform
	_is_bound = true
	hides_when_blank = hide_when_blank
	runtime.adopt(self, found, _placed)


func _unbind() -> void:
	if _is_bound:
		_is_bound = false
		view_anchors.erase(self)
		set_process_internal(false)
		hide_with_layer(false)
		transform = _placed
		for child in get_children():
			if child is Reanim:
				(child as Reanim).get_runtime().update_time()
			elif child is ReanimEffect:
				(child as ReanimEffect).update_time()


func _free_if_empty() -> void:
	pass
