extends "acting.gd"
## With the effects of `stage` in tests/engine/effects.rs. Their pictures are 20 pixels a side.

const GREY := Color8(100, 100, 100)


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)


func test_it_plays_finishes_and_frees_itself() -> void:
	var dot := _effect("Dot", false)
	dot.finished.connect(func() -> void: _heard.append(dot.get_time()))
	await frames(24)
	equal(_heard, [])
	await frames(3)
	near(_heard[0], 0.5)
	check(not is_instance_valid(dot), "it is freed")


func test_a_handler_can_restart_it_or_keep_it() -> void:
	var dot := _effect("Dot")
	dot.finished.connect(dot.restart, CONNECT_ONE_SHOT)
	dot.advance(0.5)
	check(dot.is_playing() and not dot.is_queued_for_deletion(), "it plays again")
	dot.frees_itself = false
	dot.advance(0.5)
	equal(await _lit(), Rect2i(), "after the end")
	dot.restart()
	equal(await _lit(), Rect2i(192, 190, 20, 20), "after a restart")


func test_speed_pause_and_leaving_the_tree() -> void:
	var dot := _effect("Dot", false)
	dot.speed = 0.5
	await frames(10)
	near(dot.get_time(), 0.1)
	near((await _lit()).position.x, 192 + 200 * dot.get_time(), "x", 1)
	var time := dot.get_time()
	get_tree().paused = true
	await frames(5)
	get_tree().paused = false
	remove_child(dot)
	await frames(5)
	add_child(dot)
	near(dot.get_time(), time)
	await frames(5)
	near(dot.get_time(), time + 0.05)


func test_motion_is_smooth_between_ticks() -> void:
	var dot := _effect("Dot")
	dot.scale *= 10
	dot.advance(0.0025)
	equal((await _lit()).position.x, 125)


func test_variations() -> void:
	var places := {}
	for index in 12:
		var scatter := _effect("Scatter")
		scatter.variation = index % 6 if index < 8 else -1
		var place := await _lit()
		equal(places.get_or_add(index % 6 if index < 8 else index, place), place)
		scatter.free()
	check(places.values().count(places[0]) < 4, "they differ")


func test_a_loop_always_has_its_one_particle() -> void:
	var ones := _effect("Ones")
	ones.advance(100000)
	for step in 70:
		ones.advance(0.07)
		near(await pixel(200, 200), Color(0.5, 0, 0), "at %s" % ones.get_time())


func test_overrides_reach_a_copy() -> void:
	var still := _effect("Still")
	still.tint = Color(1, 0, 0)
	still.flash = Color(1, 0.5, 0)
	still.particle_scale = 2
	still.set_picture(_square(30, GREY))
	add_child(still.duplicate())
	still.free()
	equal(await _lit(), Rect2i(170, 170, 60, 60))
	near(await pixel(200, 200), Color8(200, 50, 0))


func test_pictures_by_id_and_by_cel() -> void:
	var head := _effect("ZombieHead")
	head.set_picture("ZombieImpHead")
	head.set_picture("ZOMBIEIMPHEDA")
	near(await pixel(212, 212), Color.CYAN)
	var strip := Image.create_empty(20, 10, false, Image.FORMAT_RGB8)
	strip.fill_rect(Rect2i(10, 0, 10, 10), Color.YELLOW)
	var texture := ImageTexture.create_from_image(strip)
	texture.set_meta("columns", 2)
	head.set_picture(texture, 1)
	equal(await _lit(), Rect2i(195, 195, 10, 10))
	head.set_picture(_actor_picture("green"))
	near(await pixel(200, 200), Color.GREEN)
	head.set_picture(null)
	near(await pixel(200, 200), Color.RED)


func test_fading_out_without_a_fade_out_emitter() -> void:
	var still := _effect("Still")
	still.fade_out()
	still.advance(0.25)
	near(await pixel(200, 200), Color8(50, 50, 50))
	still.advance(0.25)
	check(not still.is_playing(), "it has finished")


func test_particles_stay_behind_under_a_camera() -> void:
	var camera := Camera2D.new()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	camera.position.y = -50
	add_child(camera)
	var drips := _effect("Drips", false)
	drips.rotation = PI / 2
	for frame in 22:
		await frames()
		drips.position.x += 10
	drips.speed = 0
	near(Vector2((await _lit()).position), Vector2(230, 240), "the oldest", 3)
	near((await _lit()).end.x, 400, "the newest", 3)


func test_attached_it_takes_position_time_and_colour() -> void:
	var actor := _actor()
	actor.hidden_layers = ["body", "anim_hat", "cover"]
	actor.play("idle")
	var dot := _effect("Dot", false)
	dot.position = actor.layer_transform("arm") * Vector2(100, 0)
	actor.attach(dot, "arm")
	actor.tint = Color.RED
	actor.play("walk")
	actor.advance(0.1)
	await frames(3)
	near(dot.get_time(), 0.1)
	var centre := actor.layer_transform("arm") * Vector2(100, 0) + Vector2(22, 0)
	for corner: Vector2 in [Vector2(-8, -8), Vector2(8, 8), Vector2(8, -8)]:
		near(await pixel(centre.x + corner.x, centre.y + corner.y), Color8(100, 0, 0))
	actor.manual = false
	await frames(5)
	near(dot.get_time(), 0.2)


func test_an_endless_particle_on_a_spring_stays_near() -> void:
	_effect("Spring").advance(5000)
	near(Vector2((await _lit()).get_center()), Vector2(200, 200), "its place", 52)


func test_endless_particles_stay_where_they_were_born() -> void:
	var stay := _effect("Stay")
	for step in 40:
		await frames()
		stay.advance(0.1)
		stay.position.x += 10
	near(Vector2((await _lit()).position.x, (await _lit()).end.x), Vector2(238, 358), "they", 3)


func test_overload() -> void:
	ReanimParticles.overload_limit = 2
	for index in 5:
		_effect("Still", false)
	ReanimParticles.overload_limit = 0
	await frames(3)
	equal(get_child_count(), 3)


func test_a_trail_keeps_its_last_points() -> void:
	var trail: ReanimTrail = spawn("res://Ribbon.trail")
	trail.position = Vector2(100, 100)
	for frame in 8:
		await frames()
		trail.position.x += 20
	equal(await _lit(), Rect2i(220, 90, 40, 20), "two points a frame")
	trail.fade_out()
	await frames(30)
	check(not is_instance_valid(trail), "it has ended")


func test_the_recipes() -> void:
	var recipes: GDScript = load("res://effect_recipes.gd")
	var actor := _actor()
	recipes.splat(load("res://Dot.particles.xml"), self, Vector2(50, 50))
	recipes.drop_head(load("res://ZombieHead.particles.xml"), actor, "body", "ZOMBIEIMPHEAD")
	var smoke: ReanimParticles = recipes.smoke(load("res://Drips.particles.xml"), actor, "body")
	near(smoke.global_position, Vector2(135, 185))
	near(await pixel(103, 103), Color.CYAN)
	recipes.land(smoke.get_parent(), smoke)
	await frames(30)
	check(not is_instance_valid(smoke), "it has faded")


func _effect(title: String, manual := true) -> ReanimParticles:
	var effect: ReanimParticles = spawn("res://%s.particles.xml" % title)
	effect.manual = manual
	effect.position = Vector2(200, 200)
	return effect


func _actor_picture(id: String) -> Texture2D:
	var actor := _unborn()
	actor.queue_free()
	return actor.get_picture(id)
