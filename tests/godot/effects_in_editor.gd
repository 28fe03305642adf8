@tool
extends "menus.gd"

const TEXT := "res://Text.particles.xml"


func test_a_reanim_under_an_effect_s_ending() -> void:
	check(spawn("res://Mod.xml.compiled") is Reanim, "it is an animation")


func test_tuning_with_a_live_preview() -> void:
	await _press_in_dock("res://Dot.xml.compiled", "Save as XML")
	var suggested: String = get_tree().root.get_last_exclusive_window().current_path
	equal(suggested.get_file(), "Dot.particles.xml")
	await _answer(ProjectSettings.globalize_path(TEXT))
	DirAccess.copy_absolute("res://.lawn.tscn", "res://lawn.tscn")
	EditorInterface.open_scene_from_path("res://lawn.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _settle()
	var small := await _most_red_pixels()
	check(small > 0, "it previews")

	var text := FileAccess.get_file_as_string(TEXT)
	await _write(text.replace("</Emitter>", "<ParticleScale>big</ParticleScale></Emitter>"))
	near(await _most_red_pixels(), small, "the last good one", small / 5.0)
	await _write(text.replace("</Emitter>", "<ParticleScale>3</ParticleScale></Emitter>"))
	near(await _most_red_pixels(), small * 9, "the edited one", small)
	await screenshot("effect_preview")

	EditorInterface.save_scene()
	equal(FileAccess.get_file_as_string("res://lawn.tscn").strip_edges().right(2), ")]", "it saved")
	await _press_in_dock(TEXT, "Compile for")
	await _answer(ProjectSettings.globalize_path("res://Dot.xml.compiled"))
	check(spawn("res://Dot.xml.compiled") is ReanimParticles, "it compiles")


func _write(text: String) -> void:
	FileAccess.open(TEXT, FileAccess.WRITE).store_string(text)
	EditorInterface.get_resource_filesystem().scan_sources()
	await _settle()


## The preview pauses between plays.
func _most_red_pixels() -> int:
	var most := 0
	for attempt in 4:
		await get_tree().create_timer(0.25).timeout
		RenderingServer.force_draw()
		var image := EditorInterface.get_editor_viewport_2d().get_texture().get_image()
		image.convert(Image.FORMAT_RGBA8)
		most = maxi(most, image.get_data().to_int32_array().count(0xFF0000FF - (1 << 32)))
	return most
