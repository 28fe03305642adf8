extends "case.gd"


func test_the_scene_depends_on_every_class_of_the_runtime() -> void:
	var needed := {}
	_add_dependencies("res://" + given("scene"), needed)
	var kept := []
	for entry in ProjectSettings.get_global_class_list():
		if entry.path in needed:
			kept.append(entry)
		elif "/runtime/" in entry.path:
			check(false, "it does not depend on " + entry.path)
	var cache := ConfigFile.new()
	cache.set_value("", "list", kept)
	cache.save("res://.godot/global_script_class_cache.cfg")


func _add_dependencies(path: String, found: Dictionary) -> void:
	if path not in found:
		found[path] = true
		for dependency in ResourceLoader.get_dependencies(path):
			_add_dependencies(ResourceUID.ensure_path(dependency.split("::")[0]), found)
