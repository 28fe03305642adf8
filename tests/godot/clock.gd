extends "acting.gd"
## Time among trees, pauses, attachments and the AnimationPlayer.


func test_phase_and_rate_may_come_before_the_tree() -> void:
	var actor := _unborn()
	actor.autoplay = "idle"
	actor.phase = 0.5
	actor.fps = 5
	add_child(actor)
	near(_x(actor), 120)
	await frames(10)
	near(actor.phase, 0.7, "", 0.021)


func test_setting_the_rate_every_frame_leaves_nothing_behind() -> void:
	var actor := _actor(false)
	actor.play("walk", 0, 0.01)
	await frames(2)
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	var memory := OS.get_static_memory_usage()
	for frame in 300:
		actor.fps = 0.01 + frame * 0.0001
		await frames()
	equal(Performance.get_monitor(Performance.OBJECT_COUNT), objects, "the object count")
	near(OS.get_static_memory_usage(), memory, "memory", 8000)


func test_an_attachment_has_one_carrier() -> void:
	var first := _actor()
	var second := _actor()
	var rider := _actor(false)
	for actor: Reanim in [first, second, rider]:
		actor.play("idle")
	first.attach(rider, "body")
	first.attach(rider, "hat")
	first.advance(0.1)
	near(rider.phase, 0.2, "attached twice")
	second.attach(rider, "body")
	first.advance(0.1)
	near(rider.phase, 0.2, "its old carrier")
	rider.reparent(self)
	rider.attach(second, "body")
	rider.advance(0.1)
	near(second.phase, 0.2, "after swapping places")
	await frames(5)
	near(rider.phase, 0.6, "running by itself again", 0.05)


func test_freed_followers_are_forgotten_and_a_freed_leader_lets_go() -> void:
	var leader := _actor(false)
	leader.play("idle", 0, 5)
	var memory := 0
	for count in 500:
		var follower := _actor(false)
		follower.play("walk")
		follower.sync_to(leader)
		follower.free()
		memory = OS.get_static_memory_usage() if count == 100 else memory
		await frames(int(count % 50 == 0))
	near(OS.get_static_memory_usage(), memory, "memory", 60000)
	var last := _actor(false)
	last.play("walk")
	leader.phase = 0
	last.sync_to(leader)
	leader.free()
	await frames(5)
	near(last.phase, 0.2)


func test_a_pause_stops_only_those_that_it_should() -> void:
	var stopped := _actor(false)
	var running := _actor(false)
	running.process_mode = Node.PROCESS_MODE_ALWAYS
	stopped.play("idle")
	running.play("walk")
	get_tree().paused = true
	await frames(30)
	get_tree().paused = false
	equal(_heard, ["looped walk"])
	near(stopped.phase, 0.0)
	stopped.process_mode = Node.PROCESS_MODE_DISABLED
	await frames(5)
	near(stopped.phase, 0.0, "while disabled")


func test_a_player_in_physics_mode_gives_every_event() -> void:
	var actor := _actor(false)
	_player(actor).callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	actor.add_event("walk", 0.5, "step")
	_player(actor).play("walk")
	await frames(110)
	equal(",".join(_heard) + ",", "step,looped walk,".repeat(4))


func test_no_seek_gives_ground() -> void:
	var actor := _actor(false)
	_player(actor).play("walk")
	await frames(5)
	for seconds: float in [0.01, 0.05, 0.2]:
		actor.take_ground_motion()
		_player(actor).seek(_player(actor).current_animation_position + seconds, true)
		near(actor.take_ground_motion(), Vector2.ZERO, "a seek of %s" % seconds)


func test_a_huge_rate_gives_a_bounded_number_of_signals() -> void:
	var actor := _actor(false)
	actor.add_event("walk", 0.5, "step")
	actor.play("walk", 0, 1e9)
	await frames(2)
	check(_heard.size() in range(1000, 4100), "%d signals" % _heard.size())
	near(actor.take_ground_motion().x / -8e7, 1.0, "all the ground")


func test_playing_outside_the_tree_leaks_nothing() -> void:
	var objects := 0.0
	for attempt in 2:
		objects = Performance.get_monitor(Performance.OBJECT_COUNT)
		var actor := _unborn()
		actor.play("walk", 0.2)
		actor.free()
	equal(Performance.get_monitor(Performance.OBJECT_COUNT), objects, "the object count")


func test_the_script_and_the_player_take_turns() -> void:
	var actor := _actor(false)
	actor.play("idle")
	await frames(5)
	_player(actor).play("die")
	await frames(30)
	equal(actor.current_clip, &"die")
	near(_x(actor), 320)
	actor.play("idle", 0, 0.0001)
	await frames(2)
	near(_x(actor), 100)
	_player(actor).seek(0.25, true)
	await frames(2)
	near(_x(actor), 120)
	near(actor.phase, 0.5)
	actor.fps = 10
	await frames(5)
	_player(actor).play("idle")
	near(actor.phase, 0.7, "the player resumes the clip")
	_player(actor).stop()
	near(actor.phase, 0.0, "after stop()")
	actor.play("walk")
	near(_x(actor), 200)


func test_a_fade_in_real_time_starts_from_the_present_pose() -> void:
	var actor := _actor(false)
	actor.play("idle")
	await frames(10)
	actor.play("walk", 1)
	near(_x(actor), 116)
	await frames(25)
	near(_x(actor), 158)


func test_copies_keep_an_attached_clip_in_step_and_at_its_depth() -> void:
	var actor := _actor(false)
	actor.play("idle")
	var rider := actor.attach_clip("walk", "body")
	rider.name = "Rider"
	var depth := rider.get_parent().get_index()
	for copy in _copies(actor):
		add_child(copy)
		copy.fps = 3
		await frames(7)
		var its_rider: Reanim = copy.find_child("Rider", true, false)
		near(its_rider.phase, copy.phase)
		equal(its_rider.get_parent().get_index(), depth, "its place among the parts")
		copy.free()


func test_the_player_starts_again_a_clip_that_the_script_finished() -> void:
	var actor := _actor(false)
	actor.play("die")
	await frames(20)
	_player(actor).play("die")
	await frames(20)
	equal(_heard, ["fall", "finished die", "fall", "finished die"])


func test_the_rate_can_be_scaled_before_the_first_clip() -> void:
	var actor := _unborn()
	actor.autoplay = "walk"
	actor.fps *= 1.5
	add_child(actor)
	near(actor.fps, 15.0)


func test_handlers_see_the_pose_and_may_advance_or_free_others() -> void:
	var actor := _actor()
	actor.add_event("idle", 0.25, "skip")
	actor.event.connect(actor.advance.bind(0.2).unbind(1), CONNECT_ONE_SHOT)
	actor.looped.connect(func(_clip: StringName) -> void: near(_x(actor), 100, "in looped"))
	actor.play("idle")
	actor.advance(0.15)
	near(actor.phase, 0.7)
	actor.advance(0.2)
	var leader := _actor(false)
	var follower := _actor(false)
	leader.play("idle", 0, -10)
	follower.play("walk")
	follower.sync_to(leader)
	follower.looped.connect(func(_clip: StringName) -> void: leader.free(), CONNECT_ONE_SHOT)
	await frames(28)
	check(not is_instance_valid(leader), "the follower has looped in reverse")


func test_a_hidden_carrier_answers_for_its_new_clip() -> void:
	var actor := _actor(false)
	actor.play("idle")
	actor.attach(Node2D.new(), "body")
	actor.hide()
	actor.play("die")
	near(_x(actor), 300)


func test_a_hidden_character_keeps_time_but_is_not_posed() -> void:
	var actor := _actor(false)
	actor.play("idle")
	actor.hide()
	await frames(10)
	if not _is_baked(actor):
		near(actor.get_node("body").position.x, 100)
	near(_x(actor), 116, "when it is asked")
	await frames(20)
	equal(_heard, ["looped idle"])
	actor.show()
	if not _is_baked(actor):
		near(actor.get_node("body").position.x, 108)


func test_copies_go_on_from_a_fade() -> void:
	var actor := _actor(false)
	actor.play("idle")
	actor.add_event("die", 0.9, "late")
	actor.play("die", 1, 1)
	await frames(10)
	var phase := actor.phase
	var copies := _copies(actor)
	actor.free()
	for copy in copies:
		add_child(copy)
		equal(copy.current_clip, &"die")
		near(copy.phase, phase)
		_heard.clear()
		_listen_to(copy)
		copy.add_event("die", 0.9, "late")
		await frames(150)
		near(_x(copy), 320)
		equal(_heard, ["fall", "late", "finished die"])
		copy.free()
	var saved := FileAccess.get_file_as_string("user://saved.tscn")
	for table: String in ["key_bytes", "tracks/0"]:
		check(table not in saved, "the saved copy holds " + table)
	check(saved.length() < 8000, "the saved copy has %d bytes" % saved.length())
