extends "acting.gd"
## What users add to a character, or change in it.


func test_a_clip_of_the_user_s_library() -> void:
	var actor := _with_wave(true)
	check("mine/wave" in actor.get_clips(), "it is listed")
	actor.add_event("mine/wave", 0.5, "hello")
	actor.play("mine/wave")
	actor.advance(0.25)
	near(actor.get_node("Flag").position.x, 25)
	actor.phase = 0.4
	near(actor.get_node("Flag").position.x, 40)
	actor.advance(1)
	equal(_heard, ["hello", "finished mine/wave"])
	actor.play("mine/wave", 0, 0, Reanim.Mode.LOOP)
	actor.advance(1.25)
	near(actor.get_node("Flag").position.x, 25, "looped by the script")
	actor.play("idle")
	actor.advance(0.25)
	near(_x(actor), 120)


func test_it_runs_in_real_time_and_in_copies() -> void:
	var actor := _with_wave(false)
	actor.add_event("mine/wave", 0.5, "hello")
	actor.play("mine/wave")
	await frames(10)
	var copy: Reanim = actor.duplicate()
	add_child(copy)
	_listen_to(copy)
	near(copy.phase, actor.phase)
	await frames(50)
	equal(_heard.slice(0, 2), ["hello", "hello"])
	near(copy.get_node("Flag").position.x, 100)


func test_its_method_keys_fire_once_a_cycle_in_any_mode() -> void:
	for mode: Reanim.Mode in [Reanim.Mode.DEFAULT, Reanim.Mode.LOOP]:
		var actor := _with_wave(false)
		var wave := _player(actor).get_animation("mine/wave")
		var track := wave.add_track(Animation.TYPE_METHOD)
		wave.track_set_path(track, "Flag")
		wave.track_insert_key(track, 0.3, {"method": "rotate", "args": [0.1]})
		actor.play("mine/wave", 0, 0, mode)
		await frames(30)
		actor.phase = 0.9
		await frames(40)
		near(actor.get_node("Flag").rotation, 0.2 if mode == Reanim.Mode.LOOP else 0.1)
		actor.free()


func test_its_rate_does_not_outlast_it() -> void:
	var actor := _with_wave(false)
	actor.play("mine/wave")
	actor.fps = 0
	actor.play("idle")
	_player(actor).play_backwards("walk")
	near(actor.fps, -10.0)


func test_an_override_on_a_part_shows() -> void:
	var actor := _actor()
	if _is_baked(actor):
		return
	actor.get_node("cover").position = Vector2(7, 8)
	actor.get_node("body").scale = Vector2(2, 2)
	actor.play("idle")
	actor.play("walk", 0.2)
	actor.advance(0.3)
	near(actor.get_node("cover").position, Vector2(7, 8))
	near(actor.get_node("body").transform, Transform2D(0, Vector2(2, 2), 0, Vector2(200, 100)))


func test_edited_keys_show() -> void:
	var actor := _actor()
	if _is_baked(actor):
		return
	var library: AnimationLibrary = _player(actor).get_animation_library("").duplicate(true)
	var walk: Animation = library.get_animation("walk").duplicate()
	library.add_animation("walk", walk)
	_player(actor).remove_animation_library("")
	_player(actor).add_animation_library("", library)
	var track := walk.find_track("body:position", Animation.TYPE_VALUE)
	for key in walk.track_get_key_count(track):
		walk.track_set_key_value(track, key, Vector2(55, 0))
	actor.play("walk")
	actor.advance(0.1)
	near(_x(actor), 55)


func _with_wave(manual: bool) -> Reanim:
	var actor := _actor(manual)
	var flag := Marker2D.new()
	flag.name = "Flag"
	actor.add_child(flag)
	var wave := Animation.new()
	var track := wave.add_track(Animation.TYPE_VALUE)
	wave.track_set_path(track, "Flag:position")
	wave.track_insert_key(track, 0, Vector2.ZERO)
	wave.track_insert_key(track, 1, Vector2(100, 0))
	var library := AnimationLibrary.new()
	library.add_animation("wave", wave)
	_player(actor).add_animation_library("mine", library)
	return actor
