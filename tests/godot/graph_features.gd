extends "case.gd"
## Frames last 0.02 seconds.

var _graph: ReanimBehavior
var _actor: Reanim


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_graph = spawn("res://rider.behavior")
	_actor = _graph.character


func test_a_graph_that_rests_agrees_with_one_that_takes_every_step() -> void:
	var stepped: ReanimBehavior = spawn("res://rider.behavior")
	stepped.manual = true
	stepped.character.position.y = 300
	var heard := [[], []]
	_graph.event.connect(heard[0].append)
	stepped.event.connect(heard[1].append)
	var random := RandomNumberGenerator.new()
	random.seed = 5
	var rested := 0
	await _end_of_frame()
	for graph: ReanimBehavior in [_graph, stepped]:
		graph.send("bounce")
		graph.take_ground_motion()
	for frame in 600:
		var event: String = ["idle", "walk", "match", "bounce", "die"][random.randi() % 5]
		var speed := random.randf_range(0.3, 2)
		for graph: ReanimBehavior in [_graph, stepped]:
			if frame % 40 == 39:
				graph.send(event)
			if frame % 23 == 5:
				(graph if frame % 2 else graph.character).speed = speed
			if frame % 31 == 0:
				graph.set_variable("pace", speed * 20)
		await _end_of_frame()
		stepped.get_runner().stop_coasting()
		stepped.advance(get_process_delta_time())
		rested += int(not _graph.is_processing_internal())
		near(_x(_actor), _x(stepped.character), "at frame %d" % frame)
		near(_graph.take_ground_motion(), stepped.take_ground_motion(), "ground at %d" % frame)
		equal(heard[0], heard[1])
	check(rested > 400, "it rested for %d frames" % rested)
	check(&"step" in heard[0] and &"bump" in heard[0], "both triggers fired")


func test_a_rest_stops_for_a_pause_and_out_of_the_tree_and_goes_on_while_hidden() -> void:
	await frames(5)
	var before := _x(_actor)
	get_tree().paused = true
	await frames(3)
	get_tree().paused = false
	remove_child(_graph)
	await frames(3)
	add_child(_graph)
	near(_x(_actor), before)
	_actor.hide()
	await frames(5)
	near(_x(_actor), before + 8, "while hidden", 1.7)
	_actor.show()
	_actor.play("die")
	await frames(3)
	check(_x(_actor) < 150, "the graph takes the character back")
	_graph.speed = 0
	near(await pixel(_x(_actor) + 2, 102), Color.RED)
	near(await pixel(_x(_actor) - 2, 102), Color.BLACK)


func test_speed_reaches_attachments() -> void:
	var head := _actor.attach_clip("walk", "body")
	_graph.speed = 0
	await frames(5)
	equal([head.phase, _x(_actor)], [0.0, 100.0])


func test_a_layer_follows_a_part_as_an_attached_clip_does() -> void:
	var scripted: Reanim = spawn("res://Actor.reanim.compiled")
	scripted.manual = true
	scripted.position.y = 300
	scripted.play("idle")
	var twin := scripted.attach_clip("walk", "body")
	_graph.manual = true
	_graph.send("ride")
	for step in 3:
		_graph.advance(0.125)
		scripted.advance(0.125)
		for layer: String in ["arm", "cover"]:
			var attached := scripted.global_transform.affine_inverse() * twin.global_transform
			near(_actor.layer_transform(layer), attached * twin.layer_transform(layer), layer)
	near(await pixel(158, 128), Color.BLUE, "the cover, which no clip moves")
	near(await pixel(112, 128), Color.BLACK)
	_graph.send("calm")
	_graph.advance(0.05)
	near(_actor.layer_transform("cover").origin.x, 110 + 34 / 2.0, "halfway through the fade")
	_graph.advance(0.06)
	near(await pixel(112, 128), Color.BLUE)


func test_a_state_sets_the_look() -> void:
	_graph.send("die")
	equal(_actor.look, &"bare")
	_graph.send("walk")
	equal(_actor.look, &"bare")
	_graph.send("idle")
	equal(_actor.look, &"")
	_actor.look = "hurt"
	for event: String in ["bounce", "walk", "bounce"]:
		_graph.send(event)
	equal(_actor.look, &"hurt, bare")


func test_a_copy_rests_as_a_new_graph_does() -> void:
	await frames(10)
	var copy := _graph.duplicate()
	add_child(copy)
	var fresh := spawn("res://rider.behavior")
	await frames(6)
	near(_x(copy.character), _x(fresh.character))


func test_a_graph_that_is_removed_as_its_trigger_is_due_emits_later() -> void:
	var other: ReanimBehavior = spawn("res://rider.behavior")
	var heard := []
	other.event.connect(heard.append)
	_graph.event.connect(remove_child.bind(other).unbind(1), CONNECT_ONE_SHOT)
	_graph.send("walk")
	other.send("walk")
	await frames(20)
	equal([other.is_inside_tree(), heard], [false, []])
	add_child(other)
	equal(heard, [&"step"])


func test_a_graph_outlives_its_character() -> void:
	await frames(5)
	_actor.free()
	_graph.send("die")
	await frames(5)
	equal(_graph.state, &"dying")


func test_match_speed_allows_for_the_scene_s_own_scale() -> void:
	_actor.scale *= 2
	_graph.manual = true
	_graph.send("match")
	_graph.take_ground_motion()
	_graph.advance(2)
	near(_graph.take_ground_motion(), Vector2(-20, 0))


func test_the_user_s_clip_runs_its_method_and_audio_keys() -> void:
	_graph.manual = true
	_graph.send("wave")
	for step in 4:
		_graph.advance(0.1)
	await frames(2)
	near(_actor.get_node("Flag").position.x, 40)
	near(_actor.get_node("Flag").rotation, 1.0)
	check(not _actor.get_node("Speaker").playing, "it is silent before the key")
	for step in 10:
		_graph.advance(0.1)
	await frames(2)
	near(_actor.get_node("Flag").rotation, 2.0)
	var sounds: AudioStreamPlaybackPolyphonic = _actor.get_node("Speaker").get_stream_playback()
	check(sounds.is_stream_playing(1), "the sound plays")
	_actor.get_node("Speaker").stop()
	await get_tree().create_timer(0.5).timeout


func test_fades_that_pile_up_stay_few_and_do_not_pop() -> void:
	_graph.manual = true
	_graph.send("left")
	var before := 0.0
	for frame in 900:
		_graph.set_variable("flicker", frame % (2 if frame < 300 else 20) == 0 or frame % 20 > 10)
		_graph.advance(0)
		near(_graph.get_weights().get(&"walk", 0.0), before, "at a transition", 0.001)
		_graph.advance(1 / 60.0)
		var weights := _graph.get_weights()
		near(weights.get(&"walk", 0.0), before, "in a frame", 0.03)
		before = weights.get(&"walk", 0.0)
		near(before + weights.get(&"idle", 0.0), 1.0, "the sum", 0.0001)
		check(_graph.get_runner().weights[0].size() <= 11, "few clips are mixed")


## After every node has been processed.
func _end_of_frame() -> void:
	await get_tree().create_timer(0).timeout


func _x(actor: Reanim) -> float:
	return actor.layer_transform("body").origin.x
