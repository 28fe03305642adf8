@tool
extends "case.gd"

const INHERITED := """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://Actor.reanim.compiled" id="1"]
[node name="Actor" instance=ExtResource("1")]
"""


func test_preview() -> void:
	FileAccess.open("res://mine.tscn", FileAccess.WRITE).store_string(INHERITED)
	EditorInterface.open_scene_from_path("res://mine.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await editor_settled()
	var actor: Reanim = EditorInterface.get_edited_scene_root()
	EditorInterface.edit_node(actor)
	EditorInterface.save_scene()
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

	actor.autoplay = ""
	actor.look = ""
	equal(await _colours_at([Vector2(105, 105), Vector2(210, 110), Vector2(92, 60)]), at_rest)


func _colours_at(points: Array) -> Array:
	await frames(3)
	RenderingServer.force_draw()
	var view := EditorInterface.get_editor_viewport_2d()
	var image := view.get_texture().get_image()
	var on_view := points.map(
		func(point: Vector2) -> Vector2: return view.global_canvas_transform * point
	)
	return on_view.map(image.get_pixelv)
