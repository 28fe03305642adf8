@tool
extends Resource
## The base of the resources that the importers make.


## Godot reloads a reimported file into the same object. The file leaves out values that are the
## default, so without this the old ones would remain.
func _reset_state() -> void:
	var fresh: Resource = (get_script() as GDScript).new()
	for property in get_property_list():
		var variable: StringName = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			set(variable, fresh.get(variable))
