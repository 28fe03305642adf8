extends "acting.gd"


func test_the_clip_s_rate_reverse_and_phase() -> void:
	var actor := _actor()
	actor.play("ANIM_idle")
	actor.advance(0.125)
	near(_x(actor), 110)
	actor.fps = 20
	actor.advance(0.125)
	near(actor.phase, 0.75)
	actor.fps = 0
	actor.advance(9)
	actor.fps = -10
	actor.advance(0.125)
	near(_x(actor), 120)
	actor.phase = 0.875
	near(_x(actor), 135)
	actor.play("die", 0, -10)
	near(_x(actor), 320)
	actor.advance(1)
	near(_x(actor), 300)
	equal(_heard, ["finished die"])


func test_modes() -> void:
	var actor := _actor()
	actor.play("idle", 0, 0, Reanim.Mode.HOLD)
	actor.advance(2)
	actor.advance(2)
	near(_x(actor), 140)
	actor.play("die", 0, 0, Reanim.Mode.LOOP_FULL_LAST_FRAME)
	actor.advance(0.1)
	near(_x(actor), 310)
	actor.advance(0.15)
	near(_x(actor), 320)
	actor.advance(0.1)
	near(_x(actor), 305)
	equal(_heard, ["finished idle", "fall", "looped die"])


func test_events_fire_once_a_crossing_however_long_the_frame() -> void:
	for step: float in [0.001, 0.05, 0.125, 0.5, 2.5]:
		var actor := _actor()
		for event: Array in [[0.25, "b"], [0.0, "a"], [1.0, "c"]]:
			actor.add_event("walk", event[0], event[1])
		actor.play("walk")
		for count in roundi(2.5 / step):
			actor.advance(step)
		equal(",".join(_heard), "a,b,c,looped walk,".repeat(5) + "a", "steps of %s" % step)
		_heard.clear()
		actor.phase = 0.9
		actor.fps = -10
		actor.advance(0.6)
		equal(_heard, ["looped walk"], "in reverse")


func test_a_handler_may_start_another_clip() -> void:
	var actor := _actor()
	actor.event.connect(func(_name: StringName) -> void: actor.play("walk"))
	actor.play("die")
	actor.advance(5)
	equal(_heard, ["fall"])
	equal(actor.current_clip, &"walk")


func test_signals_in_real_time_whoever_starts_the_clip() -> void:
	for on_player: bool in [false, true]:
		var actor := _actor(false)
		var starter: Node = actor.get_node("AnimationPlayer") if on_player else actor
		actor.add_event("walk", 0.5, "step")
		starter.play("walk")
		await frames(56)
		starter.play("die")
		await frames(30)
		var expected := "step,looped walk,".repeat(2) + "fall,finished die"
		equal(",".join(_heard), expected)
		near(_x(actor), 320)
		actor.free()


func test_frames_longer_than_a_cycle_in_real_time() -> void:
	var actor := _actor(false)
	actor.add_event("walk", 0.5, "step")
	actor.play("walk", 0, 600)
	await frames(10)
	near(_heard.count("step"), 24, "events", 2.5)
	near(actor.take_ground_motion().x, -10.0 * _heard.count("step"), "ground", 10)


func test_a_late_listener_is_noticed() -> void:
	var actor: Reanim = spawn("res://Actor.reanim.compiled")
	actor.play("walk", 0.1)
	await frames(10)
	check(not actor.is_processing_internal() and not actor.is_processing(), "the root is idle")
	check(not actor.get_node("AnimationPlayer").is_playing(), "the player is idle")
	await frames(50)
	actor.looped.connect(_heard.append)
	await frames(50)
	equal(_heard.size(), 2, "loops since listening")
	near(actor.take_ground_motion().x, -42.2, "the ground since the start", 0.5)


func test_fades_start_from_the_frozen_pose_even_when_interrupted() -> void:
	var actor := _actor()
	actor.play("idle")
	actor.advance(0.25)
	actor.play("walk", 0.2)
	near(_x(actor), 120)
	actor.advance(0.1)
	near(_x(actor), 160)
	near(actor.layer_transform("arm").get_rotation(), 0.0, "the short way round")
	actor.play("die", 0.3, 20)
	near(_x(actor), 160)
	actor.advance(0.15)
	near(_x(actor), 240)
	actor.advance(0.15)
	near(_x(actor), 320)


func test_ground_motion_over_100_cycles() -> void:
	seed(4)
	var actor := _actor()
	actor.play("idle")
	actor.play("walk", 0.2)
	var cycles := 0.0
	while cycles < 100:
		actor.fps = randf_range(2, 30)
		var step := minf(randf() * 0.2 * actor.fps / 5, 100 - cycles)
		actor.advance(step * 5 / actor.fps)
		cycles += step
		var motion := actor.take_ground_motion()
		check(motion.x <= 0 and motion.x >= -16 * step - 0.001, "no jump: %s" % motion)
		actor.position += motion
	near(actor.position, Vector2(-1000, 0), "the distance", 0.1)
	actor.phase = 0.5
	actor.play("die", 0.2)
	actor.advance(1)
	equal(actor.take_ground_motion(), Vector2.ZERO, "after a jump and another clip")
	near(actor.fps_for_speed("walk", 40), 20)
	actor.scale = Vector2(-2, 2)
	actor.play("walk", 0, actor.fps_for_speed("walk", 40))
	actor.advance(1)
	near(actor.take_ground_motion(), Vector2(40, 0), "flipped and doubled")


func test_attachments_follow_from_the_base_pose_and_stay_in_step() -> void:
	for manual: bool in [true, false]:
		var actor := _actor(manual)
		actor.play("idle")
		actor.phase = 0.5
		var tag := Marker2D.new()
		tag.position = Vector2(105, 90)
		actor.attach(tag, "body")
		near(tag.global_position, Vector2(125, 90))
		var second := actor.attach_clip("walk", "body")
		actor.fps = 7
		for frame in 60:
			await frames()
			if manual:
				actor.advance(0.02)
		near(second.phase, actor.phase, "in step", 0.0001)
		near(tag.global_position.x, _x(actor) + 5)
		near(second.global_position.x, _x(actor) - 100)
		second.queue_free()
		await frames(3)


func test_unknown_names_suggest_the_nearest() -> void:
	var actor := _actor()
	actor.play("wlak")
	actor.set_layers_visible("bodi", false)
	actor.look = "bar"
