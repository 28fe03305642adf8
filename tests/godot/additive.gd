extends "case.gd"


func test_only_the_additive_frames_add() -> void:
	var glow: Reanim = spawn("res://Glow.reanim")
	glow.manual = true
	glow.play("idle")
	near(await pixel(10, 10), Color.YELLOW)
	glow.phase = 0.9
	near(await pixel(10, 10), Color.GREEN)
