extends "timing.gd"


func test_crowd() -> void:
	seed(1)
	var empty := await frame_milliseconds()
	var crowd := ReanimCrowd.new()
	crowd.character = load(given("scene"))
	add_child(crowd)
	for index in int(given("count")):
		crowd.add(Transform2D(0, Vector2(randf() * 1050, randf() * 500)), "walk", randf())
	await report_frame(empty)
