extends "case.gd"

const FOLDER := "res://game/compiled/reanim/"
const CELL := Vector2i(120, 150)
const COLUMNS := 16
## For those whose pose at rest lacks what their looks change.
const CLIPS := {"Zombie_boss": "head_attack_1", "Zombie_pogo": "pogo"}


func test_each_look_draws_something_else() -> void:
	var sheet := SubViewport.new()
	sheet.size = CELL * Vector2i(COLUMNS, 9)
	sheet.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(sheet)
	var cells := {}
	for file in ResourceLoader.list_directory(FOLDER):
		var character: Reanim = load(FOLDER + file).instantiate()
		var clip: String = CLIPS.get(file.get_slice(".", 0), "")
		for look in character.get_looks():
			character.look = look
			var cell := TextureRect.new()
			cell.texture = character.get_portrait(clip, 0.4)
			cell.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
			cell.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
			cell.position = CELL * Vector2i(cells.size() % COLUMNS, cells.size() / COLUMNS)
			cell.size = CELL
			sheet.add_child(cell)
			cells[file + " " + look] = Rect2i(cell.get_rect())
		character.free()
	await screenshot("")
	var image := sheet.get_texture().get_image()
	if OS.has_environment("SCREENSHOTS"):
		image.save_png(OS.get_environment("SCREENSHOTS").path_join("cast.png"))
	var seen := {}
	for title: String in cells:
		equal(seen.get_or_add(hash(image.get_region(cells[title]).get_data()), title), title)
	check(cells.size() > 100, "%d looks" % cells.size())


func test_events_and_loops() -> void:
	var heard := []
	for played: Array in [["Zombie", "eat"], ["PeaShooterSingle", "shooting"], ["Z", "timeline"]]:
		var character: Reanim = spawn(FOLDER + played[0] + ".reanim.compiled")
		character.event.connect(heard.append)
		character.play(played[1])
		character.advance(character.get_clip_seconds(played[1]) * 1.01)
		heard.append(character.is_playing())
	equal(heard, [&"bite", &"bite", true, &"shoot", false, true])


func test_a_flag_and_a_glow() -> void:
	var zombie: Reanim = spawn(FOLDER + "Zombie.reanim.compiled")
	zombie.look = "flag"
	zombie.position = Vector2(100, 100)
	zombie.play("walk")
	var flag := zombie.attach_file(
		load(FOLDER + "Zombie_FlagPole.reanim.compiled"), "Zombie_flaghand"
	)
	check(flag.is_playing(), "it waves")
	var mine: Reanim = spawn(FOLDER + "PotatoMine.reanim.compiled")
	mine.position = Vector2(300, 100)
	mine.play("armed")
	check(mine.play_overlay("glow", "anim_light").get_bounds().size.x < 40, "only the glow")
	await screenshot("flag_and_glow")
