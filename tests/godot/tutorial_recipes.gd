extends "case.gd"
## The recipes of docs/recipes.md that work on our own characters as on the stock ones.


func test_dying() -> void:
	var zombie := _character(given("walker"))
	await _recipe("die").call(zombie)
	equal([zombie.current_clip, zombie.get_bounds().has_area()], [&"death", false])


func test_walking_at_a_speed() -> void:
	var zombie := _character(given("walker"))
	_recipe("walk_at_a_speed").call(zombie)
	zombie.advance(0.2)
	zombie.take_ground_motion()
	zombie.advance(60)
	near(zombie.take_ground_motion().x / 60, -25.0, "speed", 1.5)


func test_rewinding_and_stepping() -> void:
	var zombie := _character(given("walker"))
	_recipe("rewind").call(zombie)
	_recipe("step_by_hand").call(zombie)
	await frames(3)
	check(zombie.phase < 0.5 and zombie.phase > 0.49, "one small step back")


func test_chilling() -> void:
	var zombie := _character(given("walker"))
	_recipe("chill").call(zombie)
	zombie.advance(zombie.get_clip_seconds("idle"))
	near(zombie.phase, 0.5)
	await screenshot("chill")


func test_rising() -> void:
	var zombie := _character(given("walker"))
	_recipe("rise").call(zombie)
	await get_tree().create_timer(0.8).timeout
	check(zombie.position.y > 250, "it is still low")
	near(zombie.position.y + zombie.get_bounds().end.y, 325.0, "the cut")
	await screenshot("rise")
	await get_tree().create_timer(1).timeout
	equal([zombie.position.y, zombie.clip_rect], [200.0, Rect2()])


func test_a_seed_packet() -> void:
	_recipe("add_seed_packet").call(_character(given("plant")))
	check(get_child(1).texture.get_width() > 20, "the packet has a picture")


func test_a_peashooter_keeps_blinking() -> void:
	var plant := _character(given("plant"), "peashooter")
	await _check_keeps_blinking(plant.head, "blink", "*face")


func _check_keeps_blinking(plant: Reanim, clip: String, face: String) -> void:
	_recipe("keep_blinking").call(plant, clip, face)
	var timer: Timer = plant.get_child(-1)
	for blink in 2:
		await timer.timeout
		await _check_blinks(plant, clip + face.lstrip("*"))


func _check_blinks(plant: Reanim, title: String) -> void:
	var overlays := plant.find_children("", "Reanim", true, false)
	equal(overlays.size(), 1, "overlays")
	await screenshot(title)
	check(overlays[0].get_bounds().has_area(), "eyelids show")
	await overlays[0].tree_exited


func _recipe(title: String) -> Callable:
	var script: GDScript = load("res://%s.gd" % title)
	# A callable does not keep its script loaded.
	set_meta(title, script)
	return Callable(script, title)


func _scene(file: String) -> PackedScene:
	return load("res://game/compiled/reanim/%s.reanim.compiled" % file)


func _character(file: String, script := "") -> Reanim:
	var character: Reanim = _scene(file).instantiate()
	if script:
		character.set_script(load("res://%s.gd" % script))
	else:
		character.autoplay = "idle"
	if "basic" in character.get_looks():
		character.look = "basic"
	character.position = Vector2(200, 200)
	add_child(character)
	return character
