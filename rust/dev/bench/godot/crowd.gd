extends "timing.gd"


func test_crowd() -> void:
	seed(1)
	var empty := await frame_milliseconds()
	var crowd := ReanimCrowd.new()
	crowd.character = load(given("scene"))
	add_child(crowd)
	for index in int(given("count")):
		var place := Transform2D(0, Vector2(randf() * 1050, randf() * 500))
		crowd.add(place.scaled_local(Vector2.ONE * float(given("scale"))), "walk", randf())
	await report_frame(empty)
