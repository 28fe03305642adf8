@tool
@icon("../icons/rig.svg")
class_name ReanimRig
extends Node2D
## The root of a scene that compiles to an animation file whenever it is saved.
##
## Each Sprite2D under it becomes a layer with a picture, each Marker2D a layer without one, and
## each animation of its AnimationPlayer a clip. Rigs are left out of exports.

## The file to write: [code].reanim.compiled[/code] for the game, or [code].reanim[/code] for text.
@export_file("*.compiled", "*.reanim") var output := ""
## Frames a second. A clip has a frame at every step of this rate, also at its end. Changing it
## samples every clip anew, and sets their snapping.
@export_range(1, 60, 0.01, "or_greater") var fps := 12.0:
	set(value):
		fps = value
		if is_node_ready():
			_snap_clips()
## The order of the clips in the file. Saving adds new clips at the end.
@export var clip_order: PackedStringArray
## Writes the file that this rig was made from to [member output]. The rig keeps its edits, and
## compiles again when it is next saved.
@export_tool_button("Restore the Original File", "Reload") var restore := _restore

# Set by rust/reanim-bake/src/scene/rig.rs, and read by rust/reanim-godot/src/rig/stored.rs.
@warning_ignore_start("unused_private_class_variable")
@export_storage var _format := 0
@export_storage var _original: PackedByteArray
@export_storage var _pictures: Dictionary
@warning_ignore_restore("unused_private_class_variable")

## What the file could not hold, or why it was not written, when the rig was last opened or saved.
var warnings: PackedStringArray:
	set(value):
		warnings = value
		update_configuration_warnings()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and is_part_of_edited_scene():
		for player in _get_players():
			player.animation_list_changed.connect(_snap_clips)
		_check.call_deferred()
	elif what == NOTIFICATION_EDITOR_PRE_SAVE:
		_update_clip_order()


func _validate_property(property: Dictionary) -> void:
	if property.name == "restore" and _original.is_empty():
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	return warnings


func _check() -> void:
	ReanimEditor.check_rig(self)


func _restore() -> void:
	ReanimEditor.restore_original(self)


func _get_players() -> Array[AnimationPlayer]:
	var players: Array[AnimationPlayer]
	players.assign(find_children("*", "AnimationPlayer"))
	return players


func _snap_clips() -> void:
	for player in _get_players():
		for clip in player.get_animation_list():
			var animation := player.get_animation(clip)
			if fps > 0 and not is_equal_approx(animation.step, 1 / fps):
				animation.step = 1 / fps


## A renamed clip keeps its place, so that no frame of the file moves.
func _update_clip_order() -> void:
	var names := PackedStringArray()
	for player in _get_players():
		for clip in player.get_animation_list():
			names.append(clip.get_file())
	var added := Array(names).filter(
		func(it: String) -> bool: return it not in clip_order and it != "RESET"
	)
	var order := []
	for clip in clip_order:
		if clip in names:
			order.append(clip)
		elif added:
			order.append(added.pop_front())
	clip_order = order + added
