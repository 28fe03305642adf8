extends "acting.gd"
## What a level needs of a character, on screen. `body` is a red square at (100, 100) in `idle`,
## under the blue `cover` at (110, 110). The green `anim_hat` is at (100, 50).

const GREY := Color8(100, 100, 100)


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)


func test_speed_outlasts_play_and_reaches_fades_and_attachments() -> void:
	# The first frames of a run are uneven.
	await frames(10)
	var actor := _actor(false)
	actor.speed = 0.5
	actor.play("idle")
	var head := actor.attach_clip("die", "body")
	head.speed = 2
	await frames(10)
	near(actor.phase, 0.2)
	near(head.phase, 0.2 / 0.3)
	equal(actor.fps, 10.0)
	head.hide()
	actor.speed = 0
	actor.play("walk", 0.2)
	await frames(15)
	near(await pixel(109, 102), Color.RED, "a frozen fade")
	near(head.phase, 0.2 / 0.3)
	actor.speed = 1
	await frames(5)
	near(_x(actor), 154.0)
	actor.manual = true
	actor.speed = 2
	actor.advance(0.05)
	near(actor.phase, 0.4)


func test_speed_on_the_animation_player() -> void:
	var actor := _actor(false)
	actor.speed = 0.5
	_player(actor).play("die")
	await frames(20)
	near(actor.phase, 0.2 / 0.3, "the phase", 0.04)
	equal([actor.fps, _heard], [10.0, ["fall"]])
	actor.speed = 1
	await frames(8)
	equal(_heard, ["fall", "finished die"])


func test_stop() -> void:
	var actor := _actor(false)
	check(not actor.is_playing(), "nothing has played")
	for play: Callable in [actor.play, _player(actor).play]:
		play.call("idle")
		await frames(5)
		check(actor.is_playing(), "it plays")
		actor.stop()
		var x := _x(actor)
		await frames(30)
		equal([actor.is_playing(), _heard], [false, []])
		near(_x(actor), x)
		actor.phase = 0.5
		await frames(3)
		near(_x(actor), 120.0)
	for copy in _copies(actor):
		add_child(copy)
		check(not copy.is_playing(), "a copy is stopped too")
	actor.play("die")
	await frames(20)
	equal([actor.is_playing(), _heard], [false, ["fall", "finished die"]])


func test_queue() -> void:
	var actor := _actor()
	near(actor.get_clip_seconds("die"), 0.3)
	actor.queue("idle")
	actor.queue("die")
	actor.queue("walk", 0, 20)
	var copies := _copies(actor)
	actor.advance(0.85)
	equal(_heard, ["looped idle", "fall", "finished die"])
	for character: Reanim in copies + [actor]:
		if character != actor:
			add_child(character)
			character.advance(0.85)
		equal(character.current_clip, &"walk")
		near(character.phase, 0.2)
	actor.queue("die")
	actor.play("idle")
	actor.advance(2)
	equal(actor.current_clip, &"idle")


func test_a_handler_queues_behind_the_others() -> void:
	var actor := _actor()
	actor.play("die")
	actor.queue("idle")
	actor.finished.connect(actor.queue.bind("walk").unbind(1))
	actor.advance(0.9)
	equal([_heard[-1], actor.current_clip], ["looped idle", &"walk"])


func test_queue_after_the_animation_player() -> void:
	var actor := _actor(false)
	_player(actor).play("idle")
	actor.queue("die")
	await frames(50)
	equal(_heard, ["looped idle", "fall", "finished die"])


func test_clipping_reaches_attachments_and_spares_exempt_layers() -> void:
	var actor := _actor()
	actor.position = Vector2(10, 0)
	actor.play("idle")
	actor.attach(_sprite(Vector2(200, 105)), "body")
	actor.clip_rect = Rect2(0, 0, 300, 105)
	equal(await _lit(), Rect2i(110, 50, 110, 55))
	equal(actor.get_bounds(), Rect2(100, 50, 20, 55))
	equal(actor.layer_at(Vector2(115, 115)), &"")
	actor.set_layers_exempt("cover", Reanim.Exempt.CLIP)
	equal(await _lit(), Rect2i(110, 50, 110, 80))
	near(await pixel(112, 110), Color.BLACK)
	actor.clip_rect = Rect2()
	near(await pixel(112, 110), Color.RED)


func test_colour_by_layer() -> void:
	var actor := _actor()
	actor.play("walk")
	actor.attach(_sprite(Vector2(50, 50), GREY), "arm")
	actor.tint = Color(0.5, 0.5, 0.5)
	actor.set_layers_exempt("cover", Reanim.Exempt.TINT | Reanim.Exempt.FLASH)
	actor.set_layers_tint("body", Color(0.5, 1, 1))
	actor.set_layers_flash("arm", Color(1, 0, 0))
	for copy in _copies(actor):
		actor.hide()
		add_child(copy)
		actor = copy
		near(await pixel(115, 115), Color.BLUE)
		near(await pixel(205, 105), Color(0.25, 0, 0))
		near(await pixel(105, 55), Color(0, 0.5, 0))
		near(await pixel(408, 212), Color8(150, 50, 50))
		near(await pixel(50, 50), Color8(150, 50, 50))
	actor.set_layers_flash("arm", Color.BLACK)
	near(await pixel(408, 212), Color8(50, 50, 50))


func test_bounds_and_picking_follow_the_look() -> void:
	var actor := _unborn()
	actor.hidden_layers = ["arm"]
	equal(actor.get_bounds(), Rect2(100, 50, 30, 80), "outside the tree")
	add_child(actor)
	actor.manual = true
	actor.play("idle")
	equal(actor.get_bounds(), Rect2(await _lit()))
	equal(actor.get_bounds("idle"), Rect2(100, 50, 60, 80))
	var points := [Vector2(105, 105), Vector2(115, 115), Vector2(125, 102), Vector2(95, 60)]
	equal(points.map(actor.layer_at), [&"body", &"cover", &"", &""])
	actor.look = "hurt"
	equal(actor.get_bounds(), Rect2(await _lit()))
	equal(points.map(actor.layer_at), [&"body", &"body", &"", &"anim_hat"])
	equal(actor.get_layers_bounds("*hat"), Rect2(90, 55, 40, 10))
	equal(actor.get_layer_picture("hat"), actor.get_picture("ACTOR_HAT2"))
	equal([actor.get_layers_bounds("cover"), actor.get_layer_picture("cover")], [Rect2(), null])
	var ring := Image.create_empty(20, 20, false, Image.FORMAT_RGBA8)
	ring.fill_rect(Rect2i(10, 10, 10, 10), Color.WHITE)
	actor.set_picture("body", ImageTexture.create_from_image(ring))
	equal(points.slice(0, 2).map(actor.layer_at), [&"", &"body"])
	actor.attach_clip("walk", "anim_hat").hidden_layers = ["arm"]
	equal(actor.layer_at(Vector2(205, 105)), &"anim_hat")


func test_a_portrait() -> void:
	var actor := _unborn()
	actor.look = "bare"
	actor.hidden_layers = ["arm"]
	var packet := TextureRect.new()
	packet.texture = actor.get_portrait("idle", 1)
	actor.free()
	equal(packet.texture.get_size(), Vector2(50, 30))
	add_child(packet)
	packet.size = Vector2(100, 60)
	equal(await _lit(), Rect2i(0, 0, 100, 60))
	near(await pixel(90, 10), Color.RED)
	packet.flip_h = true
	near(await pixel(90, 50), Color.BLUE)


func test_an_overlay_adds_only_what_is_missing_and_goes() -> void:
	var actor := _actor()
	actor.play("idle")
	actor.phase = 0.75
	var overlay := actor.play_overlay("walk", "cover")
	equal(overlay.get_bounds(), Rect2(100, 50, 20, 20))
	near(await pixel(105, 55), Color.GREEN)
	equal(actor.play_overlay("die", "cover", "body").get_bounds(), Rect2(300, 100, 20, 20))
	var copy: Reanim = actor.duplicate()
	add_child(copy)
	copy.advance(0.5)
	actor.advance(0.5)
	await frames(3)
	check(not is_instance_valid(overlay), "it is freed")
	equal(copy.find_children("*", "Reanim", true, false), [])
	near(await pixel(325, 105), Color.BLACK)


func test_attaching_a_file_and_a_control() -> void:
	var actor: Reanim = spawn("res://Footed.reanim.compiled")
	actor.position = actor.origin
	actor.manual = true
	actor.play("idle")
	equal(actor.attach_file(load("res://Flag.reanim.compiled"), "body").current_clip, &"idle")
	var bar := ColorRect.new()
	bar.position = Vector2(20, 20) - actor.origin
	bar.size = Vector2(5, 5)
	actor.attach(bar, "body")
	actor.phase = 0.5
	near(await pixel(222, 302), Color.GREEN)
	near(await pixel(218, 302), Color.BLACK)
	near(await pixel(42, 22), Color.WHITE)


func test_blank_hides_a_part_and_not_its_attachment() -> void:
	var actor := _actor()
	actor.attach(_sprite(Vector2(20, 20)), "body")
	actor.set_picture("body", "BLANK")
	_copies(actor).map(add_child)
	near(await pixel(105, 105), Color.BLACK)
	near(await pixel(20, 20), Color.WHITE)
	actor.set_picture("body", null)
	near(await pixel(105, 105), Color.RED)
	actor.set_picture("body", "UMBRELLA")


func test_looks_combine() -> void:
	var actor: Reanim = spawn("res://Footed.reanim.compiled")
	actor.position = actor.origin
	equal(actor.look, &"basic")
	for look: String in ["cracked, armless", "armless,cracked"]:
		actor.look = look
		equal(await _lit(), Rect2i(90, 55, 40, 65), look)


func test_an_attachment_node() -> void:
	var actor: Reanim = spawn("res://dressed.tscn")
	var hat: ReanimAttachment = actor.get_node("Hat")
	actor.play("idle")
	actor.phase = 0.25
	actor.tint = Color(1, 0.5, 1)
	for character: Reanim in _copies(actor) + [actor]:
		if character != actor:
			add_child(character)
		actor.visible = character == actor
		near(await pixel(115, 103), Color(1, 0.5, 1), "over its layer")
		near(await pixel(113, 103), Color.RED, "moved with it")
		near(await pixel(115, 112), Color.BLUE, "under the next")
		if character != actor:
			character.free()
	actor.set_layers_visible("body", false)
	near(await pixel(115, 103), Color.BLACK)
	hat.layer = "cover"
	near(hat.get_node("Patch").global_position, Vector2(104, 102))
	near(await pixel(111, 112), Color(1, 0.5, 1))
	hat.layer = "anim_hat"
	actor.phase = 0.75
	check(not hat.visible, "it is hidden on a blank frame")
	actor.phase = 0.25
	hat.reparent(self, false)
	near(hat.position, Vector2(4, 0))
	hat.reparent(actor, false)
	hat.layer = "body"
	await frames(2)
	near(hat.position, Vector2(14, 0))
