extends "case.gd"

const ACTOR := "res://Actor.reanim.compiled"

var _crowd: ReanimCrowd


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_crowd = ReanimCrowd.new()
	_crowd.character = load(ACTOR)
	_crowd.speed_scale = 0
	add_child(_crowd)


func test_the_manual_s_shader_for_a_baked_character() -> void:
	var actor: Reanim = spawn(ACTOR)
	actor.material = ShaderMaterial.new()
	actor.material.shader = load("res://frozen.gdshader")
	actor.play("walk")
	near(await pixel(210, 110), Color(0.6, 0.8, 1))


func test_each_member_has_its_own_place_clip_look_and_tint() -> void:
	var first := _crowd.add(Transform2D(), "idle", 0.25)
	var second := _crowd.add(
		Transform2D(0, Vector2(2, 2), 0, Vector2(0, 200)), "walk", 0, 0, "hurt"
	)
	_crowd.set_member_tint(second, Color(0.5, 1, 1))
	near(await pixel(112, 102), Color.RED)
	near(await pixel(108, 102), Color.BLACK)
	near(await pixel(435, 435), Color(0.5, 0, 0))
	near(await pixel(184, 320), Color(0.5, 1, 0))
	_crowd.remove(first)
	near(await pixel(112, 102), Color.BLACK)
	near(await pixel(435, 435), Color(0.5, 0, 0))
	equal(_crowd.count, 1)


func test_time_is_exact_after_a_day() -> void:
	var looping := _crowd.add(Transform2D(), "idle")
	_crowd.add(Transform2D(0, Vector2(0, 300)), "die")
	_crowd.time = 86400.125
	near(_crowd.get_member_phase(looping), 0.25, "the phase", 0.0001)
	await _expect_body_at(110, 102)
	await _expect_body_at(320, 402)
	_crowd.time += 0.0125
	await _expect_body_at(111, 102)
	_crowd.set_member_fps(looping, -20)
	_crowd.time += 0.0625
	await _expect_body_at(101, 102)


func test_members_walk_as_a_single_character_does() -> void:
	var single: Reanim = spawn(ACTOR)
	single.manual = true
	single.position.y = 300
	single.play("walk")
	single.take_ground_motion()
	_crowd.ground_motion = true
	var id := _crowd.add(Transform2D(), "walk")
	for step: Array in [
		[3.25, "walk", 10], [0.625, "", -20], [0.25, "idle", 10], [1.125, "walk", 5]
	]:
		if step[1]:
			single.play(step[1], 0, step[2])
			_crowd.play(id, step[1], 0, step[2])
		else:
			single.fps = step[2]
			_crowd.set_member_fps(id, step[2])
		single.advance(step[0])
		single.position += single.take_ground_motion()
		_crowd.time += step[0]
		near(_crowd.get_member_transform(id).origin.x, single.position.x, str(step))
		var image := await screenshot("")
		var rows := [102, 402].map(
			func(y): return image.get_region(Rect2i(0, y, 300, 1)).get_data()
		)
		check(rows[0] == rows[1] and rows[0].has(255), "the same pixels after %s" % [step])
	_crowd.ground_motion = false
	_crowd.time += 5
	near(_crowd.get_member_transform(id).origin.x, single.position.x)


func test_walkers_come_into_view_and_pass_each_other() -> void:
	_crowd.ground_motion = true
	_crowd.y_order = true
	_crowd.add(Transform2D(0, Vector2(20000, 0)), "walk")
	await frames(2)
	_crowd.time = 1000
	near(await pixel(205, 105), Color.RED, "it is not culled")
	# Turned a quarter, these two walk up the screen.
	var still := _crowd.add(Transform2D(PI / 2, Vector2(600, 0)), "walk")
	_crowd.set_member_fps(still, 0)
	_crowd.add(Transform2D(PI / 2, Vector2(600, 5)), "walk", 0, 0, "", Color(0.5, 1, 1))
	near(await pixel(490, 210), Color(0.5, 0, 0))
	_crowd.time += 0.5
	near(await pixel(490, 210), Color.RED)


func test_member_finished_and_playing_backwards() -> void:
	var heard := []
	_crowd.member_finished.connect(
		func(id: int, clip: StringName) -> void: heard.append([id, clip])
	)
	var ids := [0, 0, 0, -20].map(
		func(fps: int) -> int: return _crowd.add(Transform2D(), "die", 0, fps)
	)
	equal(_crowd.get_member_phase(ids[3]), 1.0)
	_crowd.remove(ids[1])
	_crowd.play(ids[2], "idle")
	for step in 3:
		_crowd.time += 0.16
		await frames(2)
		equal(heard, [[ids[3], &"die"], [ids[0], &"die"]].slice(0, step + 1))


func test_each_ending_is_told_once_however_members_are_moved() -> void:
	var heard := []
	var move_all := func() -> void:
		for id in 300:
			_crowd.set_member_transform(id, Transform2D())
	_crowd.member_finished.connect(func(id: int, _clip: StringName) -> void: heard.append(id))
	_crowd.member_finished.connect(move_all.unbind(2))
	for index in 300:
		_crowd.add(Transform2D(), "die", index / 400.0)
	for step in 12:
		_crowd.time += 0.0317
		move_all.call()
		await frames()
	heard.sort()
	equal(heard, range(300))


func test_a_shadow_and_a_search() -> void:
	var patch := Image.create_empty(40, 10, false, Image.FORMAT_RGB8)
	patch.fill(Color.YELLOW)
	_crowd.shadow = ImageTexture.create_from_image(patch)
	_crowd.shadow_offset = Vector2(210, 120)
	_crowd.ground_motion = true
	for index in 100:
		_crowd.add(Transform2D(0, Vector2(index * 100, 0)), "walk", 0, 0, "bare, hurt")
	_crowd.remove(3)
	_crowd.time = 1
	near(await pixel(172, 118), Color.YELLOW)
	near(await pixel(185, 118), Color.RED)
	equal(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME), 1.0)
	equal(_crowd.get_members_in(Rect2(81, -1, 300, 2)), PackedInt32Array([2, 4]))


func test_time_stops_with_the_tree() -> void:
	_crowd.speed_scale = 1
	await frames(3)
	get_tree().paused = true
	var time := _crowd.time
	await frames(3)
	get_tree().paused = false
	check(time > 0 and _crowd.time == time, "time ran and then stood")


func test_y_order_and_one_draw_call() -> void:
	_crowd.add(Transform2D(0, Vector2(0, 2)), "walk", 0, 0, "", Color(0.5, 1, 1))
	_crowd.add(Transform2D(), "walk")
	for index in 3000:
		_crowd.add(Transform2D(0, Vector2(600, index % 300)), "idle")
	near(await pixel(210, 110), Color.RED)
	_crowd.y_order = true
	near(await pixel(210, 110), Color(0.5, 0, 0))
	equal(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME), 1.0)


func test_culling_goes_by_what_the_clips_draw() -> void:
	var single: Reanim = spawn(ACTOR)
	single.position = Vector2(-395, 0)
	single.play("walk", 0, 0.001)
	_crowd.add(Transform2D(0, Vector2(-395, 200)), "walk")
	near(await pixel(12, 212), Color8(100, 100, 100))
	near(await pixel(12, 412), Color8(100, 100, 100))
	single.position.x = -500
	_crowd.position.x = -500
	await screenshot("")
	equal(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME), 0.0)


func test_baked_characters_obey_y_sort() -> void:
	var lawn := Node2D.new()
	lawn.y_sort_enabled = true
	add_child(lawn)
	for y in [2, 0]:
		var single: Reanim = spawn(ACTOR)
		single.reparent(lawn)
		single.position.y = y
		single.modulate.r = 0.5 if y else 1.0
	near(await pixel(105, 105), Color(0.5, 0, 0))


func test_the_example_of_the_docs() -> void:
	_crowd.set_script(load("res://lawn.gd"))
	_crowd.character = load(ACTOR)
	_crowd._ready()
	equal(_crowd.count, 2000)
	var rows: Node2D = load("res://rows.gd").new()
	rows.zombie = load(ACTOR)
	rows.look = "bare"
	add_child(rows)
	equal(rows.hit(2, Rect2(0, 0, 2000, 600)), 0)


func _expect_body_at(x: int, y: int) -> void:
	var image := await screenshot("")
	equal([image.get_pixel(x - 1, y), image.get_pixel(x, y)], [Color.BLACK, Color.RED], str(x))
