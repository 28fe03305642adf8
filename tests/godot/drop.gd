@tool
extends "case.gd"


func test_dropping_gives_a_scene_with_a_thumbnail() -> void:
	var files := ["Dot.reanim.compiled", "Dot.png"].map(given("from").path_join)
	get_tree().root.files_dropped.emit(PackedStringArray(files))
	await editor_settled()
	var sprite: Sprite2D = spawn("res://Dot.reanim.compiled").get_node("anim_idle")
	equal(sprite.texture.get_size(), Vector2(60, 40))

	var previewer := EditorInterface.get_resource_previewer()
	previewer.queue_resource_preview("res://Dot.reanim.compiled", self, "_previewed", null)
	while not has_meta("preview"):
		await frames()
	var image: Image = get_meta("preview")[0].get_image()
	equal(image.get_pixelv(image.get_size() / 2), Color.GREEN, "the thumbnail's centre")


func _previewed(_path: String, preview: Texture2D, _small: Texture2D, _data: Variant) -> void:
	set_meta("preview", [preview])
