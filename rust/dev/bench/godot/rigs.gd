extends "case.gd"


func test_rigs() -> void:
	var times := {"Saving": [], "Loading": [], "Making": [], "Compiling": [], "From its file": []}
	for attempt in 5:
		var path := "res://rig%d.tscn" % attempt
		_time(times.Making, func() -> void: ReanimEditor.make_rig(given("scene"), path))
		var root: Node = _time(times.Loading, load.bind(path)).instantiate()
		# So that the file is written anew.
		root.get_child(2).offset.x += 1 + attempt
		_time(times.Saving, _save.bind(root, path))
		_time(times.Compiling, func() -> void: ReanimEditor.check_rig(root))
		_time(times["From its file"], func() -> void: ReanimEditor.compile_rig(path))
		ReanimEditor.restore_original(root)
		root.free()
	for what: String in times:
		times[what].sort()
		report(what, times[what][2])


func _save(root: Node, path: String) -> void:
	var scene := PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, path)


func _time(times: Array, work: Callable) -> Variant:
	var started := Time.get_ticks_usec()
	var result: Variant = work.call()
	times.append((Time.get_ticks_usec() - started) / 1e3)
	return result
