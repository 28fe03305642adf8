@tool
extends "editing.gd"


func test_preview() -> void:
	var actor: Reanim = await inherit("Actor.reanim.compiled")
	var before := FileAccess.get_file_as_string("res://mine.tscn")
	var at_rest := await _colours_at([Vector2(105, 105), Vector2(210, 110), Vector2(92, 60)])
	equal(at_rest[0], Color.RED)

	actor.autoplay = "walk"
	actor.look = "hurt"
	var shown := await _colours_at([Vector2(105, 105), Vector2(210, 110), Vector2(92, 60)])
	equal(shown, [at_rest[1], Color.RED, Color.YELLOW])
	await screenshot("preview")
	EditorInterface.save_scene()
	var after := FileAccess.get_file_as_string("res://mine.tscn")
	equal(after, before + 'autoplay = &"walk"\nlook = &"hurt"\n', "the saved scene")

	for reimport in 2:
		_switch_layout()
		await editor_settled()
		equal(await _colours_at([Vector2(105, 105), Vector2(210, 110), Vector2(92, 60)]), shown)
	actor = EditorInterface.get_edited_scene_root()
	actor.autoplay = ""
	actor.look = ""
	equal(await _colours_at([Vector2(105, 105), Vector2(210, 110), Vector2(92, 60)]), at_rest)


func test_a_script_that_is_no_tool_ends_the_preview_quietly() -> void:
	FileAccess.open("res://mine.gd", FileAccess.WRITE).store_string("extends Reanim\n")
	var actor := EditorInterface.get_edited_scene_root()
	actor.look = "hurt"
	await frames(3)
	actor.autoplay = "walk"
	actor.set_script(load("res://mine.gd"))
	equal(await _colours_at([Vector2(105, 105)]), [Color.RED])


func _switch_layout() -> void:
	var options := ConfigFile.new()
	options.load("res://Actor.reanim.compiled.import")
	options.set_value("params", "layout", 1 - options.get_value("params", "layout"))
	options.save("res://Actor.reanim.compiled.import")
	EditorInterface.get_resource_filesystem().reimport_files(["res://Actor.reanim.compiled"])


func _colours_at(points: Array) -> Array:
	await frames(3)
	RenderingServer.force_draw()
	var view := EditorInterface.get_editor_viewport_2d()
	var image := view.get_texture().get_image()
	var on_view := points.map(
		func(point: Vector2) -> Vector2: return view.global_canvas_transform * point
	)
	return on_view.map(image.get_pixelv)
