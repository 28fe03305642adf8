extends "timing.gd"

const CHANGED := 100

var _crowd := ReanimCrowd.new()


func test_crowd() -> void:
	seed(1)
	var empty := await frame_milliseconds()
	_crowd.character = load(given("scene"))
	_crowd.ground_motion = true
	_crowd.y_order = true
	add_child(_crowd)
	for index in int(given("count")):
		_crowd.add(_anywhere(), "walk", randf())
	report("Walking", maxf(await frame_milliseconds() - empty, 0.001))
	var changes := {"100 change clip": _change_clips, "100 are replaced": _replace}
	for what: String in changes:
		get_tree().process_frame.connect(changes[what])
		report(what, await frame_milliseconds() - empty)
		get_tree().process_frame.disconnect(changes[what])
	var started := Time.get_ticks_usec()
	for search in 10:
		_crowd.get_members_in(Rect2(500, 250, 20, 20))
	report("One search", (Time.get_ticks_usec() - started) / 10e3)


func _anywhere() -> Transform2D:
	return Transform2D(0, Vector2(randf() * 1050, randf() * 500))


func _change_clips() -> void:
	for index in CHANGED:
		_crowd.play(randi() % _crowd.count, "eat" if index % 2 else "walk")


func _replace() -> void:
	for index in CHANGED:
		_crowd.remove(randi() % _crowd.count)
		_crowd.add(_anywhere(), "walk")
