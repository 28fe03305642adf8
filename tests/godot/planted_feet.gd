extends "case.gd"


func test_the_ground_stays_still_in_manual_and_in_real_time() -> void:
	for manual: bool in [true, false]:
		var parade: Reanim = spawn("res://Parade.reanim.compiled")
		parade.manual = manual
		parade.play("timeline")
		var walker: Reanim = parade.get_node("attacher__a").get_child(0, true)
		for step in 90:
			await frames()
			if manual:
				parade.advance(0.02)
			# The layer is 5% slow, as its 21 frames last as long as 21 intervals.
			var ground := walker.to_global(walker.layer_transform("_ground").origin)
			near(ground.x, 0.0, "the ground at step %d" % step, 2.5)
		check(parade.get_node("attacher__a").position.x < -30, "the layer has moved")
		parade.free()
