extends "case.gd"
## Plays the demo's game with the mouse alone, and only watches its nodes.

const WATER := 2
## Packets and cells, in the order in which the winning game buys them.
const PLAN := [
	["Frost", Vector2i(0, 1)],
	["Popper", Vector2i(0, WATER)],
	["Alarm", Vector2i(7, 0)],
	["Trio", Vector2i(1, WATER)],
	["Popper", Vector2i(0, 0)],
	["Popper", Vector2i(0, 3)],
	["Trio", Vector2i(1, 1)],
	["Frost", Vector2i(1, 3)],
	["Popper", Vector2i(1, 0)],
	["Trio", Vector2i(2, WATER)],
	["Trio", Vector2i(2, 1)],
	["Alarm", Vector2i(5, 3)],
]

var _main: Node
var _lawn: Control:
	get:
		return _main.get_node_or_null("Lawn")
var _seen := {}


func _ready() -> void:
	seed(1)
	# Software rendering is slow, so only screenshots are drawn.
	RenderingServer.render_loop_enabled = false
	_main = spawn("res://main.tscn")


func test_packets_have_portraits_and_words_have_our_font() -> void:
	var screen := await screenshot("lawn_start")
	var faces := {}
	for title: String in ["Popper", "Frost", "Trio", "Alarm"]:
		var packet: Button = _lawn.get_node("Packets/" + title)
		check(packet.icon.get_height() > 120, title + " is whole, with its head")
		var face := screen.get_region(
			Rect2i(packet.global_position + Vector2(10, 10), Vector2(64, 60))
		)
		faces[face.get_data()] = true
	equal(faces.size(), 4, "different portraits on screen")
	for label: Control in _lawn.find_children("", "Label") + _lawn.find_children("", "Button"):
		var font := label.get_theme_font("font")
		check(font.resource_path.ends_with(".popfont"), label.name + " has our font")
		for letter: String in label.text.replace("\n", ""):
			check(font.has_char(letter.unicode_at(0)), "the font has " + letter)


func test_a_plant_needs_light_and_a_free_cell() -> void:
	await _click_at(_middle_of(Vector2i(0, 0)))
	equal(_plants(), 0, "plants with no packet picked")
	await _buy("Popper", Vector2i(0, 0))
	check(_lawn.light < 300, "it is paid for")
	await _buy("Alarm", Vector2i(0, 0))
	equal(_plants(), 1, "plants in one cell")
	await _click_at(_middle_of(Vector2i(1, 0)))
	equal(_plants(), 2, "plants, as the packet stayed picked")
	await _buy("Trio", Vector2i(2, 0))
	equal(_plants(), 2, "plants with too little light")


func test_pause_and_double_speed() -> void:
	await _click("Buttons/Fast")
	await frames(20)
	var fast := await _walked_in(26)
	await _click("Buttons/Fast")
	var usual := await _walked_in(26)
	check(usual[0] > 30 and usual[1] > 30, "the robot and the crowd walk")
	near(fast / usual, Vector2(2, 2), "double speed", 0.1)
	await _click("Buttons/Pause")
	var before := await screenshot("lawn_paused")
	equal(await _walked_in(5), Vector2.ZERO, "walked while paused")
	check(before.get_data() == (await screenshot("")).get_data(), "nothing moves on screen")
	await _click("Buttons/Pause")
	check((await _walked_in(5))[0] > 0, "it goes on")


func test_the_gallery_and_back() -> void:
	await _click("Buttons/Fast")
	await _click("Buttons/Pause")
	await _click("Buttons/Gallery")
	check(not _lawn and not get_tree().paused and Engine.time_scale == 1, "the game is left")
	await _click_at(_main.get_node("Gallery/Back").get_global_rect().get_center())
	check(_lawn and not _main.has_node("Gallery"), "the game is back")


func test_a_loss() -> void:
	await _click("Buttons/Fast")
	await _buy("Popper", Vector2i(8, 1))
	await _play([])
	equal(_lawn.get_node("Ending/Words").text, "The robots got in")
	check("eat" in _seen and _plants() == 0, "the plant was eaten")
	await screenshot("lawn_lost")
	await _click("Ending/Again")
	check(not _lawn.get_node("Ending").visible and not get_tree().paused, "a new game runs")


func test_a_win() -> void:
	await _click("Buttons/Fast")
	await _play(PLAN.duplicate())
	equal(_lawn.get_node("Ending/Words").text, "The garden is safe!")
	await screenshot("lawn_won")
	for look: String in ["funnel", "funnel2", "funnel3", "plain", "armless", "headless"]:
		check(look in _seen, "a robot had the look " + look)
	for effect: String in ["Splat", "LostHead", "Explosion", "Streak"]:
		check(effect in _seen, effect + " played")
	for feature: String in ["chilled", "clipped", "crowd", "firefly"]:
		check(feature in _seen, feature + " was seen")


func _play(plan: Array) -> void:
	for step in 900:
		if _lawn.get_node("Ending").visible:
			return
		await frames()
		var known := _seen.size()
		_watch()
		if _seen.size() > known:
			await screenshot("lawn_" + _seen.keys()[-1])
		if plan and not _lawn.get_node("Packets/" + plan[0][0]).disabled:
			await _buy.callv(plan.pop_front())
		elif plan:
			await _catch_firefly()


func _watch() -> void:
	for lane: Node2D in _lawn.get_node("Lanes").get_children():
		for effect in lane.find_children("", "ReanimEffect", true, false):
			_seen[effect.scene_file_path.get_file().get_slice(".", 0)] = true
		# Members are added off the screen, so any that is on it has walked there.
		if lane.get_node("Crowd").get_members_in(Rect2(0, -100, 1020, 200)):
			_seen["crowd"] = true
		for robot: Reanim in lane.find_children("", "LawnRobot", true, false):
			_seen[String(robot.look)] = true
			if robot.current_clip == "eat":
				_seen["eat"] = true
			if robot.speed < 1 and robot.tint.b > robot.tint.r:
				_seen["chilled"] = true
			if robot.current_clip == "walk" and robot.position.x < 1000:
				var has_legs := robot.get_bounds().end.y > -20
				equal(has_legs, lane.get_index() != WATER, "legs on show")
				if not has_legs:
					_seen["clipped"] = true


func _catch_firefly() -> void:
	for firefly: Control in _lawn.find_children("Catch"):
		var at := firefly.get_global_transform() * (firefly.size / 2)
		if firefly.visible and at.x > 100 and at.x < 1000:
			var before: int = _lawn.light
			await _click_at(at)
			check(_lawn.light >= before + 50 and not firefly.visible, "a firefly gives light")
			_seen["firefly"] = true


## By the first robot, and by a member of the crowd on the hill.
func _walked_in(count: int) -> Vector2:
	var robot: Node2D = _lawn.get_node("Lanes/Lane2/Robots").get_child(0)
	var crowd: ReanimCrowd = _lawn.get_node("Parade")
	var before := Vector2(robot.position.x, crowd.get_member_transform(0).origin.x)
	await frames(count)
	return before - Vector2(robot.position.x, crowd.get_member_transform(0).origin.x)


func _plants() -> int:
	return _lawn.find_children("", "LawnPlant", true, false).size()


func _middle_of(cell: Vector2i) -> Vector2:
	return _lawn.FIELD.position + (Vector2(cell) + Vector2(0.5, 0.5)) * _lawn.CELL


func _buy(packet: String, cell: Vector2i) -> void:
	await _click("Packets/" + packet)
	await _click_at(_middle_of(cell))


func _click(button: String) -> void:
	await _click_at(_lawn.get_node(button).get_global_rect().get_center())


func _click_at(at: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = at
	get_viewport().push_input(motion, true)
	for pressed: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.position = at
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = pressed
		get_viewport().push_input(click, true)
	await frames(2)
