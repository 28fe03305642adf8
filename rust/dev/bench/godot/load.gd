extends "case.gd"


func test_load() -> void:
	var kept := _load_all("res://addons/reanim/runtime/")
	var scenes := FileAccess.get_file_as_string("res://.scenes").split("\n")
	var started := Time.get_ticks_usec()
	for scene in scenes:
		kept.append(load(scene))
	report("milliseconds", (Time.get_ticks_usec() - started) / 1e3)
	check(null not in kept, "every scene loads")


func _load_all(folder: String) -> Array:
	var loaded := []
	for entry in ResourceLoader.list_directory(folder):
		loaded += _load_all(folder + entry) if entry.ends_with("/") else [load(folder + entry)]
	return loaded
