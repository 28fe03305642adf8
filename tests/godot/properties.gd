extends "case.gd"


func test_each_is_stored_by_its_object() -> void:
	for row: Array in JSON.parse_string(FileAccess.get_file_as_string(".properties.json")):
		var object: Object = ClassDB.instantiate(row[0])
		if row[1]:
			object.set_script(load(row[1]))
		var names := object.get_property_list().map(
			func(property: Dictionary): return property.name
		)
		check(row[2] in names, "%s %s has no %s" % row)
		if object is Node:
			object.free()
