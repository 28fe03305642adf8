extends "case.gd"


func test_frames_of_clips_and_of_interrupted_fades_agree() -> void:
	equal(RenderingServer.get_current_rendering_method(), given("renderer"))
	for file in FileAccess.get_file_as_string(".twins").split("\n"):
		var sprites := _stage(file + ".reanim.compiled")
		var baked := _stage(file + ".baked.reanim.compiled")
		check(baked.has_node("Mesh") and not sprites.has_node("Mesh"), "one of each layout")
		var clips := Array(sprites.get_node("AnimationPlayer").get_animation_list())
		clips.erase("RESET")
		check(not clips.is_empty(), file + " has clips")
		var drawn := await _compare(sprites, baked, file + " at rest")
		for fade: float in [0.0, 0.5]:
			for clip: String in clips.slice(0, 4):
				for character: Reanim in [sprites, baked]:
					character.play(clip, fade)
					character.advance(0.137)
				drawn += await _compare(sprites, baked, "%s %s, fade %s" % [file, clip, fade])
		check(drawn > 1000, file + " draws something")


func _stage(file: String) -> Reanim:
	var view := SubViewport.new()
	view.size = Vector2i(800, 600)
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_WHEN_PARENT_VISIBLE
	add_child(view)
	var character: Reanim = load("res://" + file).instantiate()
	character.manual = true
	character.position = Vector2(50.137, 50.219)
	character.modulate = Color(1, 0.9, 0.8, 0.9)
	view.add_child(character)
	return character


## Returns the area drawn.
func _compare(sprites: Node, baked: Node, what: String) -> int:
	await frames()
	RenderingServer.force_draw()
	var expected := sprites.get_viewport().get_texture().get_image()
	var metrics := expected.compute_image_metrics(
		baked.get_viewport().get_texture().get_image(), false
	)
	check(metrics.root_mean_squared < 0.4, "%s differs by %s" % [what, metrics.root_mean_squared])
	return expected.get_used_rect().get_area()
