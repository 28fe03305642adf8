@tool
extends "tables/imported.gd"
## A clip: a range of the file's frames, with its rate and events.
##
## A clip with no name is a range that an attacher plays, and is not in the AnimationPlayer. A clip
## for one of the user's own animations has only a name and a rate.

@export_storage var name: StringName
@export_storage var first := 0
@export_storage var last := 0
@export_storage var fps := 12.0
@export_storage var loops := false
## Ascending, from 0 to 1.
@export_storage var event_phases: PackedFloat64Array
@export_storage var event_names: PackedStringArray
## The animation that the importer made of these frames.
@export_storage var animation: Animation:
	set(value):
		if animation:
			animation.changed.disconnect(_on_animation_changed)
		animation = value
		if animation:
			animation.changed.connect(_on_animation_changed)

var _is_edited := false


## The number of frames.
func count() -> int:
	return last - first + 1


## Whether `played` is still the imported animation, so that the key table gives the same poses.
func is_same_as(played: Animation) -> bool:
	return played == animation and not _is_edited


func _on_animation_changed() -> void:
	_is_edited = true
