@tool
extends "tables/imported.gd"
## A stretch of the file's frames, with its rate and events.
##
## One with no name is not in the AnimationPlayer. One that stands for a user's own animation has
## a name and a rate, and no frames of the file.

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


func count() -> int:
	return last - first + 1


func seconds() -> float:
	return count() / fps


## Whether the key table gives the same poses as `played`.
func is_same_as(played: Animation) -> bool:
	return played == animation and not _is_edited


func _on_animation_changed() -> void:
	_is_edited = true
