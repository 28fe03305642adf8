@tool
extends "../tables/imported_file.gd"
## What the importer made of a .behavior file. rust/behavior/src/graph.rs describes the fields.
##
## A *region* is a set of parts that the same graph layers mask, so its parts share their weights.
## Region 0 has the parts that no layer masks.

@export_storage var variables: Array
@export_storage var events: Array
@export_storage var nodes: Array
@export_storage var region_count := 1
@export_storage var part_regions: Array
@export_storage var region_tracks: Array
## The path of the AnimationPlayer, from the animated scene's root.
@export_storage var player: NodePath
@export_storage var root_motion_track: NodePath

var _indices: Dictionary[StringName, int]


## A variable's index, or -1.
func find_variable(variable: StringName) -> int:
	if _indices.is_empty():
		for index in variables.size():
			_indices[variables[index].name] = index
	return _indices.get(variable, -1)


func variable_names() -> Array:
	return variables.map(func(variable: Dictionary) -> String: return variable.name)
