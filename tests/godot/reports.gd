extends "case.gd"

const DOTS := [
	"Dot.reanim.compiled",
	"twinning/Desktop.reanim.json",
	"twinning/Placeholders.reanim",
	"resodded/Dot.reanim.compiled",
	"cache64/Dot.reanim.compiled",
	"numbered/DotText.reanim",
	"as-xml/Dot.reanim.xml",
	"as-xml/Dot.REANIM.compiled.json",
]


func test_each_dot_moves_from_1_to_5() -> void:
	for file: String in DOTS:
		var scene: Reanim = spawn("res://" + file)
		var clip := "timeline" if "Placeholders" in file else "idle"
		equal(Array(scene.get_clips()), [clip], file)
		equal(scene.get_node("dot").texture.get_width(), 8, file)
		scene.manual = true
		scene.play(clip)
		near(scene.get_node("dot").transform, Transform2D(0, Vector2(1, 0)), file)
		scene.phase = 1
		near(scene.get_node("dot").transform, Transform2D(0, Vector2(5, 0)), file, 0.02)


func test_stacked_endings_are_no_part_of_the_name() -> void:
	var sun: Reanim = spawn("res://batch-name/sun.reanim.compiled.reanim.json")
	equal(sun.name, &"sun")
	var clip: Animation = sun.get_node("AnimationPlayer").get_animation("Sun1")
	equal(clip.loop_mode, Animation.LOOP_LINEAR, "the preset's clip")


func test_damage_pictures_need_no_manifest() -> void:
	var hat: Reanim = spawn("res://no-manifest/Hat.reanim")
	var whole: Texture2D = hat.get_node("hat").texture
	hat.set_picture("hat", "HAT2")
	check(hat.get_node("hat").texture not in [whole, null], "the picture is swapped")


func test_gbk_gives_the_same_names_as_utf_8() -> void:
	for file: String in ["Utf8.reanim", "Text.reanim", "Compiled.reanim.compiled"]:
		var scene: Reanim = spawn("res://gbk/" + file)
		equal(Array(scene.get_clips()), ["走路", "吃饭"], file)
		equal(scene.get_node("头").texture.get_width(), 8, file)


func test_scaled_positions_make_the_tiles_touch() -> void:
	var pair := spawn("res://mobile-scale/Pair.reanim.json")
	near(pair.get_node("right").position.x, 16.0)
	equal(pair.get_node("right").scale, Vector2.ONE)


func test_folders_that_differ_only_in_case_stay_apart() -> void:
	for game: Array in [["game", Color.GREEN], ["Game", Color.BLUE]]:
		var scene := spawn("res://%s/compiled/reanim/A.reanim.compiled" % game[0])
		near(scene.get_node("a").texture.get_image().get_pixel(0, 0), game[1], game[0])
