@tool
extends Resource
## The base of the resources that the importers make.


## A reimport loads into the same object, and stores no value that is the default.
func _reset_state() -> void:
	var fresh: Resource = (get_script() as GDScript).new()
	for property in get_property_list():
		var variable: StringName = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			set(variable, fresh.get(variable))
