extends "timing.gd"

const COUNT := 500


func test_effects() -> void:
	seed(1)
	var scene: PackedScene = load(given("scene"))
	var empty := await frame_milliseconds()
	var times := []
	for attempt in 5:
		for effect in get_children():
			effect.free()
		await frames(2)
		var started := Time.get_ticks_usec()
		for index in COUNT:
			var effect: Node2D = scene.instantiate()
			effect.position = Vector2(randf() * 1050, randf() * 500)
			add_child(effect)
		times.append(float(Time.get_ticks_usec() - started) / COUNT)
	times.sort()
	report("Spawn", times[2])
	report("Spawn with a renderer", times[2])
	# Time passes, but too slowly for any to end.
	Engine.time_scale = 0.005
	await report_frame(empty)
