@tool
extends "imported.gd"
## A stretch of the timeline. One with no name is not in the AnimationPlayer.

@export_storage var name: StringName
@export_storage var first := 0
@export_storage var last := 0
@export_storage var fps := 12.0
@export_storage var loops := false
## Ascending.
@export_storage var event_phases: PackedFloat64Array
@export_storage var event_names: PackedStringArray


func count() -> int:
	return last - first + 1


func seconds() -> float:
	return count() / fps
