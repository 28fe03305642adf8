extends "timing.gd"

var _clip: StringName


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
			var character: Node2D = _instantiate(scene)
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


func _instantiate(scene: PackedScene) -> Node2D:
	return scene.instantiate()


func _clear() -> void:
	for character in get_children():
		character.free()


## The rival's characters have only their AnimationPlayer.
func _start(character: Node) -> void:
	if character.has_method("play"):
		character.phase = randf()
		character.play(_clip_of(character))
	else:
		_start_player(character)


func _start_player(character: Node) -> void:
	var player: AnimationPlayer = character.get_node("AnimationPlayer")
	player.play(_clip_of(character))
	player.seek(randf() * player.current_animation_length, true)


func _clip_of(character: Node) -> StringName:
	if not _clip:
		var player: AnimationPlayer = character.get_node("AnimationPlayer")
		_clip = &"walk" if player.has_animation("walk") else &"idle"
		var animation := player.get_animation(_clip)
		if animation.loop_mode != Animation.LOOP_LINEAR:
			animation.loop_mode = Animation.LOOP_LINEAR
	return _clip
