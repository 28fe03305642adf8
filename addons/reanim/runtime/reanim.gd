@tool
class_name Reanim
extends Node2D
## The root of an imported animation.

@export_storage var _import_error := ""


func _get_configuration_warnings() -> PackedStringArray:
	if _import_error.is_empty():
		return []
	return ["The file cannot be read, so this is its last good import.\n" + _import_error]
