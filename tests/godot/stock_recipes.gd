extends "tutorial_recipes.gd"
## Adds the recipes of docs/recipes.md that name the stock files' layers.


func test_blinking() -> void:
	var nut := _character("Wallnut")
	_recipe("blink").call(nut)
	await _check_blinks(nut, "blink")
	nut.free()
	await _check_keeps_blinking(_character("SunFlower"), "blink", "anim_idle")


func test_swimming() -> void:
	var zombie := _character("Zombie")
	_recipe("swim").call(zombie)
	await screenshot("swim")
	check(zombie.get_bounds().end.y > 90, "the foam is spared")
	zombie.set_layers_visible("Zombie_whitewater*", false)
	near(zombie.get_bounds().end.y, 90.0, "the water line")


func test_a_badge() -> void:
	var zombie := _character("Zombie")
	_recipe("pin_a_badge").call(zombie)
	var badge: Node2D = zombie.find_child("Attachment*", true, false).get_child(0)
	await frames(10)
	near(badge.global_position, zombie.to_global(zombie.layer_transform("Zombie_body").origin))


func test_the_boss_stands_among_the_plants() -> void:
	var boss := _character("Zombie_boss")
	_recipe("stand_among_the_plants").call(boss)
	await frames(2)
	var depths := {}
	for part: CanvasItem in boss.find_children("", "CanvasItem", true, false):
		depths[part.z_index] = true
	check(depths.has_all([-1, 1]), "limbs are behind and in front")


func test_menu_buttons() -> void:
	var menu := _character("SelectorScreen", "menu")
	menu.position = Vector2(20, 10)
	var chosen := []
	menu.chosen.connect(chosen.append)
	await menu.finished
	var unlit := (await screenshot("menu")).get_data()
	for button: StringName in menu.HIGHLIGHTS:
		_click(menu.to_global(menu.layer_transform(button) * Vector2(150, 60)))
		check((await screenshot(button)).get_data() != unlit, button + " lights up")
	_click(Vector2(100, 300))
	check((await screenshot("")).get_data() == unlit, "none stays lit")
	equal(chosen, menu.HIGHLIGHTS.keys())


func test_mowing() -> void:
	var mower := _character("LawnMower", "mower")
	var zombie := _character("Zombie")
	zombie.position.x = 300
	await frames(5)
	equal([mower.position.x, mower.phase], [200.0, 0.0], "waiting")
	mower.start()
	await get_tree().create_timer(0.3).timeout
	check(mower.position.x > 280 and mower.phase > 0, "it runs")
	_recipe("run_over").call(zombie, _scene("LawnMoweredZombie"))
	near(zombie.global_position, Vector2(300, 200), "the fall's start")
	await get_tree().create_timer(0.3).timeout
	await screenshot("mower")
	check(zombie.global_rotation > 1, "it tips over")
	await get_tree().create_timer(1).timeout
	equal(get_children(), [mower], "what is left")


func _click(at: Vector2) -> void:
	for is_pressed: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = at
		click.pressed = is_pressed
		get_viewport().push_input(click)
