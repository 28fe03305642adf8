extends "timing.gd"


func test_horde() -> void:
	seed(1)
	var scene: PackedScene = load(given("scene"))
	var count := int(given("count"))
	var size := float(given("scale"))
	var empty := await frame_milliseconds()
	var memory := OS.get_static_memory_usage()
	var times := []
	for attempt in 3:
		_clear()
		await frames(2)
		var started := Time.get_ticks_usec()
		for index in count:
			var character: Node2D = scene.instantiate()
			character.position = Vector2(randf() * 1050, randf() * 500)
			character.scale *= size
			add_child(character)
			_start(character)
		times.append(float(Time.get_ticks_usec() - started) / count)
		await frames(2)
		if attempt == 0:
			report("Memory each", (OS.get_static_memory_usage() - memory) / 1e3 / count)
		if DisplayServer.get_name() != "headless":
			break
	times.sort()
	report("Spawn", times[times.size() / 2])
	await report_frame(empty)


func _clear() -> void:
	for character in get_children():
		character.free()


func _start(character: Node) -> void:
	var player: AnimationPlayer = character.get_node("AnimationPlayer")
	var clip := "walk" if player.has_animation("walk") else "idle"
	player.get_animation(clip).loop_mode = Animation.LOOP_LINEAR
	player.play(clip)
	player.seek(randf() * player.current_animation_length, true)
