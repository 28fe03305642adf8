extends "case.gd"


func test_options_looks_and_the_script() -> void:
	var plant: Reanim = spawn("res://Plant.reanim.compiled")
	check(not plant.has_node("anim_tie"), "the layer left out")
	plant.play("anim_w*")
	equal([plant.current_clip, plant.fps], [&"Walk", 5.0])
	check("again" in plant.get_clips(), "the extra clip")
	plant.look = "bare"
	equal(_shown(plant), [false, false, true])
	plant.look = ""
	plant.set_layers_visible("leaf#1", false)
	equal(_shown(plant), [true, false, true])
	plant.set_layers_visible("leaf", false)
	equal(_shown(plant), [true, false, false])


func test_a_graph() -> void:
	var graph := spawn("res://plant.behavior")
	graph.manual = true
	var heard := []
	graph.event.connect(heard.append)
	graph.advance(0.3)
	equal(heard, [&"step"])
	near(graph.character.layer_transform("leaf#1").origin.x, 11.0, "the masked leaf")
	near(graph.character.layer_transform("leaf#2").origin.x, 2.0, "the other leaf")


func _shown(plant: Node) -> Array:
	return ["anim_hat", "leaf", "leaf#2"].map(
		func(part: String): return plant.get_node(part).visible
	)
