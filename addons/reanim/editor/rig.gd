@tool
@icon("../icons/rig.svg")
class_name ReanimRig
extends Node2D
## The root of a scene that is compiled to an animation file whenever it is saved.
##
## Each [Sprite2D] under it becomes a layer with a picture, each [Marker2D] a layer without one, and
## each animation of its [AnimationPlayer] a clip. Rigs are left out of exports. To make or compile
## one from a script, use [ReanimEditor].

## The file to write. End it in [code].reanim.compiled[/code] for the game, or in
## [code].reanim[/code] for text. A copy of a rig keeps this path, so change it there.
@export_file("*.compiled", "*.reanim") var output := ""
## The file's frame rate. A clip gets a frame at every step of this rate, including one at its end.
## Changing it resamples every clip, and sets each animation's [member Animation.step].
@export_range(1, 60, 0.01, "or_greater") var fps := 12.0:
	set(value):
		fps = value
		if is_node_ready():
			_snap_clips()
## The order of the clips in the file. Saving adds new clips at the end and drops deleted ones. A
## renamed clip keeps its place.
@export var clip_order: PackedStringArray
## The Inspector button that writes the file that this rig was made from to [member output]. The rig
## keeps its edits, and is compiled again when it is next saved. The button is hidden if the rig was
## not made from a file.
@export_tool_button("Restore the Original File", "Reload") var restore := _restore

# Set by rust/reanim-bake/src/scene/rig.rs, and read by rust/reanim-godot/src/rig/stored.rs.
@warning_ignore_start("unused_private_class_variable")
@export_storage var _format := 0
@export_storage var _original: PackedByteArray
@export_storage var _pictures: Dictionary
@warning_ignore_restore("unused_private_class_variable")

## What the file could not store, or why it was not written, when the rig was last opened or saved.
## The Scene dock shows these as configuration warnings. They are not saved.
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


# A renamed clip keeps its place, so that no frame of the file moves.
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
