@tool
extends "menus.gd"


func test_it_follows_its_layer_in_the_editor_and_saves_no_pose() -> void:
	EditorInterface.open_scene_from_path("res://dressed.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _settle()
	var actor: Reanim = EditorInterface.get_edited_scene_root()
	var hat: ReanimAttachment = actor.get_node("Hat")
	EditorInterface.edit_node(hat)
	var listed := hat.get_property_list().filter(func(it: Dictionary): return it.name == "layer")
	check("anim_hat,arm" in listed[0].hint_string, "the dropdown lists the layers")
	actor.autoplay = "walk"
	await _settle()
	equal([_colour_at(205, 103), _colour_at(105, 103) == Color.WHITE], [Color.WHITE, false])
	await screenshot("attachment_preview")
	hat.layer = "cover"
	await _settle()
	equal([_colour_at(205, 103), _colour_at(105, 103)], [Color.RED, Color.WHITE])
	EditorInterface.save_scene()
	var text := FileAccess.get_file_as_string("res://dressed.tscn")
	check("position = Vector2(4, 0)" in text and "from_base" not in text, text)


func _colour_at(x: float, y: float) -> Color:
	RenderingServer.force_draw()
	var viewport := EditorInterface.get_editor_viewport_2d()
	var at := viewport.global_canvas_transform * Vector2(x, y)
	return viewport.get_texture().get_image().get_pixelv(at)
