extends "case.gd"
## The project in tests/format-1. Runs at 50 frames a second.

const GAME := "res://game/compiled/reanim/"


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)


func test_every_import_option() -> void:
	await _check_walker(spawn("res://Walker.reanim.compiled"))
	equal(spawn("res://Stage.reanim").texture_filter, CanvasItem.TEXTURE_FILTER_LINEAR)


func test_the_inherited_scene_s_overrides_and_children() -> void:
	var zombie: Reanim = spawn("res://inherited.tscn")
	await frames(3)
	equal([zombie.current_clip, zombie.phase], [&"walk", 0.0], "autoplay, in manual time")
	zombie.advance(0.15)
	near(zombie.get_node("Zombie_body/Badge").global_position, Vector2(37, 44))
	check(zombie.get_node("Groan") is Timer, "the added child")
	near(zombie.get_node("Boss_outerleg").position, Vector2(90, 70), "the moved part")
	equal(zombie.get_node("Zombie_body").modulate, Color(0.5, 1, 1))
	for part: String in ["Zombie_outerarm_hand", "Boss_innerleg", "anim_hair", "anim_bucket"]:
		check(not zombie.get_node(part).visible, part + " is hidden")
	equal(zombie.get_node("anim_cone").texture.get_width(), 18, "the swapped picture")
	near(await pixel(45, 60), Color8(40, 128, 96), "modulate, tint and flash")
	check(zombie.get_node("AnimationPlayer").has_animation("mine/wave"), "the user's library")


func test_the_scripts_of_the_docs() -> void:
	var yard := spawn("res://yard.tscn")
	var conehead: Reanim = yard.get_node("Conehead")
	var heard := []
	conehead.bit.connect(heard.append.bind("bite"))
	yard.get_node("Peashooter").fired.connect(heard.append.bind("pea").unbind(1))
	yard.get_node("Peashooter").shoot()
	await frames(31)
	near(conehead.position.x, -20.0, "two strides", 1.5)
	conehead.eat()
	await conehead.looped
	equal(heard, ["pea", "bite", "bite"])
	for hit in 3:
		conehead.damage()
	equal(conehead.get_node("Zombie_outerarm_upper").texture.get_height(), 6)
	equal(yard.get_node("Lawn").count, 2000)
	equal(yard.get_node("Walker").look, &"fancy")
	equal(yard.get_node("Stage/attacher__guest").get_child(0, true).current_clip, &"idle")

	var recipes: GDScript = load("res://recipes.gd")
	for method in recipes.get_script_method_list():
		var zombie: Reanim = spawn(GAME + "Zombie.reanim.compiled")
		zombie.play("idle")
		await recipes.call(method.name, zombie)


func test_the_graphs() -> void:
	var yard := spawn("res://yard.tscn")
	await frames(50)
	near(yard.get_node("Walking").position.x, -20.0, "a second at speed 20", 3)
	var slow := yard.get_node("Slow")
	equal([slow.get_variable("speed"), yard.get_node("View").behavior], [5.0, slow])
	slow.send("die")
	equal(slow.state, &"dying")
	var plant := yard.get_node("peashooter")
	plant.send("shoot")
	equal(await plant.event, &"pea")


func test_copies_made_local() -> void:
	var local := spawn("res://local.tscn")
	var zombie: Reanim = local.get_node("Zombie")
	zombie.position.y = 200
	zombie.manual = true
	zombie.look = "basic"
	zombie.play("walk")
	zombie.advance(0.15)
	near(zombie.get_node("Zombie_body").position, Vector2(34, 40))
	near(zombie.take_ground_motion(), Vector2(-4, 0))
	near(await pixel(45, 260), Color8(64, 128, 192))
	local.get_node("Stage").position.y = 400
	near(await pixel(71, 460), Color8(64, 128, 192), "the attacher's body")
	await _check_walker(local.get_node("Walker"))


func _check_walker(walker: Reanim) -> void:
	var player: AnimationPlayer = walker.get_node("AnimationPlayer")
	equal(Array(player.get_animation_list()), ["RESET", "start", "stroll", "walk", "wave"])
	equal(Array(walker.get_layers()), ["anim_idle", "anim_walk", "wave", "body", "twin", "twin#2"])
	equal(player.get_animation("wave").loop_mode, Animation.LOOP_LINEAR)
	check(walker.has_node("Mesh"), "the Baked layout")
	equal(walker.texture_filter, CanvasItem.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS)

	var heard := []
	walker.event.connect(heard.append)
	walker.finished.connect(heard.append)
	walker.manual = true
	walker.play("walk")
	walker.advance(0.21)
	equal(heard, [&"step", &"step", &"walk"], "events, and the end at 20 frames a second")
	near(walker.layer_transform("body").origin, Vector2(11, 12), "from the origin")
	near(await pixel(39, 16), Color.RED, "the picture from the extra folder")
	near(await pixel(60, 16), Color8(192, 128, 64), "a numbered picture")
	walker.look = "fancy"
	near(await pixel(39, 16), Color.GREEN, "the extra picture")
	near(await pixel(60, 16), Color.BLACK, "the hidden twin")
	near(await pixel(80, 16), Color8(192, 128, 64), "the other twin")
