@tool
@icon("../icons/attachment.svg")
class_name ReanimAttachment
extends "views/anchor.gd"
## Makes its children follow a layer of its parent [Reanim], and draw right after that layer.
##
## Place the children where they belong in the character's rest pose. They take its tint, flash and
## clipping, and are hidden with the layer. In a running game this node's transform is overwritten
## in every frame. It does nothing unless it is a direct child of a [Reanim].

const Preview := preload("editor/preview.gd")

## The layer to follow. If it is empty or unknown, the children stay where you placed them. An
## unknown one also logs an error in a running game.
@export var layer: StringName:
	set(value):
		layer = value
		update_configuration_warnings()
		if is_node_ready():
			start_following()
## If [code]true[/code], the children are hidden in the frames that leave the layer out, as when a
## head has come off. They are not disabled, so a hit box still collides. If [code]false[/code] they
## stay, as with [method Reanim.attach].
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


## For the addon's own use. Tells this node from those that [method Reanim.attach] makes.
## @experimental
func is_placed_by_user() -> bool:
	return true


## Returns [code]true[/code] while it follows a layer: once its parent is ready, if [member layer]
## is valid. Always [code]false[/code] in a scene that is being edited.
func is_following() -> bool:
	return _is_bound


## For the addon's own use. It is called automatically when the parent is ready.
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


# The user made this node, so it stays when it has no children.
func _free_if_empty() -> void:
	pass
