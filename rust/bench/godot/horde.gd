extends "timing.gd"


func test_horde() -> void:
	seed(1)
	var scene: PackedScene = load(given("scene"))
	var count := int(given("count"))
	var empty := await frame_milliseconds()
	var memory := OS.get_static_memory_usage()
	var started := Time.get_ticks_usec()
	for index in count:
		var character: Node2D = scene.instantiate()
		character.position = Vector2(randf() * 1050, randf() * 500)
		character.scale *= float(given("scale"))
		add_child(character)
		_start(character)
	report("Spawn", float(Time.get_ticks_usec() - started) / count)
	await frames(2)
	report("Memory each", (OS.get_static_memory_usage() - memory) / 1e3 / count)
	await report_frame(empty)


func _start(character: Node) -> void:
	var player: AnimationPlayer = character.get_node("AnimationPlayer")
	var clip := "walk" if player.has_animation("walk") else "idle"
	player.get_animation(clip).loop_mode = Animation.LOOP_LINEAR
	player.play(clip)
	player.seek(randf() * player.current_animation_length, true)
