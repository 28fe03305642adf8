extends "case.gd"


func test_each_gives_the_same_scene() -> void:
	var files := ResourceLoader.list_directory("res://files")
	equal(files.size(), int(given("count")))
	for file in files:
		var dot: Sprite2D = spawn("res://files/" + file).get_node("anim_idle")
		equal([dot.position.x, dot.texture.get_width()], [7.0, 6], file)
