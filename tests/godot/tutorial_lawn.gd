extends "case.gd"
## Runs the finished scene of docs/tutorial-lawn.md.

var _effects := []


func test_ten_peas_take_the_head_off() -> void:
	var lawn := spawn("res://lawn.tscn")
	lawn.child_entered_tree.connect(_note_effect)
	var plant: Reanim = lawn.get_node("Peashooter")
	var zombie: Reanim = lawn.get_node("Zombie")
	var cone: Sprite2D = zombie.get_node("anim_cone")
	var head: Sprite2D = zombie.get_node("anim_head1")
	var looks := []
	var cones := {}
	await plant.fired
	await frames(2)
	check(head.visible and cone.visible, "it starts with a head and a cone")
	check(lawn.get_child(-1).texture != null, "a pea flies")
	await screenshot("lawn_pea")
	while zombie.has_head and _effects.size() < 20:
		if zombie.look not in looks:
			looks.append(zombie.look)
			cones[cone.texture] = true
			await screenshot("lawn_" + zombie.look)
		await frames()
	equal(looks, [&"conehead", &"cone2", &"cone3", &"basic", &"armless"], "looks")
	check(cones.size() >= 3, "the cone has three pictures")
	await frames(4)
	await screenshot("lawn_beheaded")
	check(zombie.position.x < 860 and zombie.position.x > 500, "it walked, but not to the plant")

	await get_tree().create_timer(5).timeout
	await screenshot("lawn_end")
	var effects := ["PeaSplat", "ZombieTrafficCone", "ZombieHead"]
	equal(effects.map(func(file: String) -> int: return _effects.count(file)), [10, 1, 1])
	equal(lawn.get_child_count(), 4, "nodes once the peas and effects are gone")
	equal([plant.head.current_clip, zombie.current_clip], [&"head_idle", &"death"])
	check(not head.visible and not cone.visible, "the head is off")


func _note_effect(node: Node) -> void:
	if node is ReanimParticles:
		_effects.append(node.scene_file_path.get_file().get_slice(".", 0))
