extends "case.gd"

const CueLayer := preload("res://addons/reanim/runtime/cue_layer.gd")


func test_every_cue_shows_something() -> void:
	for part: String in ["Main", "Main2", "Main3"]:
		var credits: Reanim = spawn("res://game/compiled/reanim/Credits_%s.reanim.compiled" % part)
		credits.manual = true
		credits.play("timeline", 0, 0, Reanim.Mode.HOLD)
		var files := {}
		var lines := {}
		var steps := 0
		while credits.phase < 1:
			credits.advance(0.25)
			for layer: Node in credits.get_children():
				if layer is CueLayer and layer.cue.scene:
					check(layer.child and layer.child.get_child_count() > 1, layer.name)
					files[layer.cue.scene] = true
				elif layer is CueLayer:
					equal(layer.cue.text, "", "text in the default font")
					lines[layer.cue.picture] = true
			steps += 1
			if steps % 40 == 0:
				await screenshot("credits_%s_%d" % [part, steps])
		check(files.size() > 4 and lines.size() > 4, "%s has attachers and text" % part)
		credits.free()
