extends "case.gd"


func test_a_null_node_is_refused() -> void:
	var character := Reanim.new()
	character.sync_to(null)
	character.attach(null, &"head")
	equal(character.get_child_count(), 0, "the number of attachments")
	character.free()


func test_a_crowd_ignores_a_time_that_is_not_finite() -> void:
	var crowd := ReanimCrowd.new()
	crowd.time = 2
	for time: float in [NAN, INF, -INF]:
		crowd.time = time
		equal(crowd.time, 2.0, "the time after %s" % time)
	crowd.free()
