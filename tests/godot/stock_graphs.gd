extends "case.gd"


func test_the_ground_stays_put_under_a_zombie_whoever_moves_it() -> void:
	var worst := 0.0
	for takes_ground: bool in [false, true]:
		for speed: float in [3.0, 12.0, 40.0, 150.0]:
			var zombie := _graph("zombie")
			zombie.set_variable("speed", speed)
			if takes_ground:
				zombie.take_ground_motion()
			var start := _on_lawn(zombie, "_ground")
			var step := 0.2 / speed
			for frame in 240:
				zombie.advance(step)
				zombie.position += zombie.take_ground_motion() if takes_ground else Vector2(-0.2, 0)
				worst = maxf(worst, absf(_on_lawn(zombie, "_ground") - start) / 48)
	report("slide", worst)
	check(worst < 0.02, "the ground slides %s of the distance" % worst)


func test_a_zombie_eats_and_dies() -> void:
	var walker: Node2D = load("res://walking_zombie.gd").new()
	walker.add_child(load("res://zombie.behavior").instantiate())
	add_child(walker)
	var zombie: ReanimBehavior = walker.graph
	var heard := []
	zombie.event.connect(heard.append)
	zombie.advance(1)
	await frames(2)
	check(walker.position.x < -10, "it walks")
	zombie.send("eat")
	zombie.advance(1)
	zombie.send("die")
	equal([heard, zombie.state], [[&"bite", &"bite"], &"dying"])


func test_the_head_shoots_while_the_stem_sways() -> void:
	var plants := [_graph("peashooter"), _graph("peashooter")]
	var heard := []
	plants[0].event.connect(heard.append)
	plants[0].send("shoot")
	for step: float in [0.2, 0.7, 0.4]:
		plants.map(func(plant: ReanimBehavior) -> void: plant.advance(step))
		near(_on_lawn(plants[0], "stalk_top"), _on_lawn(plants[1], "stalk_top"), "the stem")
		var apart := absf(_on_lawn(plants[0], "anim_face") - _on_lawn(plants[1], "anim_face"))
		check(apart < 0.01 if step == 0.4 else (apart > 0.1 or step == 0.7), "the head")
	equal(heard, [&"pea"])


func test_the_head_rides_the_stem_as_it_does_from_the_script() -> void:
	var plant := _graph("peashooter")
	var stem: Reanim = spawn(plant.character.scene_file_path)
	stem.manual = true
	stem.play("idle")
	var head := stem.attach_clip("head_idle", "anim_stem")
	plant.advance(0.4)
	stem.advance(0.4)
	plant.send("shoot")
	head.play("shooting", 0, 12 * 2.9)
	for step in 5:
		plant.advance(0.12)
		stem.advance(0.12)
		var scripted := head.global_transform * head.layer_transform("anim_face")
		near(plant.character.layer_transform("anim_face"), scripted, "the face")


func _graph(file: String) -> ReanimBehavior:
	var graph: ReanimBehavior = spawn("res://%s.behavior" % file)
	graph.manual = true
	return graph


func _on_lawn(graph: ReanimBehavior, layer: String) -> float:
	return graph.character.to_global(graph.character.layer_transform(layer).origin).x
