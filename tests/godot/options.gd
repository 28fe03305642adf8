extends "case.gd"


func test_clips() -> void:
	var player: AnimationPlayer = spawn("res://Walker.reanim.compiled").get_node("AnimationPlayer")
	var clips := PackedStringArray(["RESET", "start", "stroll", "walk", "wave"])
	equal(player.get_animation_list(), clips)
	near(player.get_animation("start").length, 0.2)
	near(player.get_animation("stroll").length, 0.4)
	near(player.get_animation("walk").length, 0.2)
	near(player.get_animation("wave").length, 0.3)
	equal(player.get_animation("walk").loop_mode, Animation.LOOP_NONE)
	equal(player.get_animation("wave").loop_mode, Animation.LOOP_LINEAR)


func test_layers_and_pictures() -> void:
	var walker := spawn("res://Walker.reanim.compiled")
	equal(walker.find_children("*", "Sprite2D").size(), 1, "the parts left")
	walker.get_node("AnimationPlayer").play("walk")
	walker.get_node("AnimationPlayer").seek(0, true)
	var body: Sprite2D = walker.get_node("body")
	near(body.position, Vector2(8, 12), "the position from the origin")
	equal(body.texture.get_width(), 30, "the picture from the extra folder")
	check(body.texture.atlas.get_image().has_mipmaps(), "mipmaps")
	equal(walker.texture_filter, CanvasItem.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS)
