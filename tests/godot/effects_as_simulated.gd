extends "case.gd"

const AREA := Rect2i(0, 0, 400, 400)
## Of one channel. Edges differ more, as the two renderers filter them differently.
const MOST_ERROR := 0.25


func test_every_feature() -> void:
	RenderingServer.set_default_clear_color(Color8(128, 128, 128))
	for moment: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(".moments.json")):
		var effect: ReanimParticles = load(moment.scene).instantiate()
		effect.manual = true
		effect.variation = 0
		effect.position = AREA.get_center()
		add_child(effect)
		if moment.fade:
			effect.advance(moment.fade / 100)
			effect.fade_out()
		effect.advance(moment.tick / 100 - effect.get_time())
		effect.frees_itself = false
		var seen := (await screenshot("")).get_region(AREA)
		var expected := Image.new()
		expected.load_png_from_buffer(FileAccess.get_file_as_bytes(moment.picture))
		for image: Image in [seen, expected]:
			image.convert(Image.FORMAT_RGB8)
			image.shrink_x2()
			image.shrink_x2()
		var error: float = seen.compute_image_metrics(expected, false).max / 255
		check(error < MOST_ERROR, "%s is %.2f off" % [moment.picture, error])
		if is_instance_valid(effect):
			effect.free()
