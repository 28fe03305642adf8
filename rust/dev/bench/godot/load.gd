extends "case.gd"


func test_load() -> void:
	var kept := []
	for runtime: String in ["res://addons/reanim/runtime", "res://addons/reanim/runtime/shaders"]:
		for file in ResourceLoader.list_directory(runtime):
			if not file.ends_with("/"):
				kept.append(load(runtime.path_join(file)))
	var scenes := FileAccess.get_file_as_string("res://.scenes").split("\n")
	var started := Time.get_ticks_usec()
	for scene in scenes:
		kept.append(load(scene))
	report("milliseconds", (Time.get_ticks_usec() - started) / 1e3)
	check(null not in kept, "every scene loads")
