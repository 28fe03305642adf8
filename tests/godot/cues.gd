extends "case.gd"

var _play: Reanim


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_play = spawn("res://Play.reanim.compiled")
	_play.manual = true
	_play.play("act")


func test_nested_attachers_play_the_whole_file_and_go() -> void:
	near(await pixel(105, 105), Color(0.5, 0, 0), "with the alpha of its layer")
	near(await pixel(115, 115), Color.BLUE, "under later layers")
	_play.advance(0.35)
	near(await pixel(105, 105), Color(0, 0.5, 0), "in the child's second clip")
	_play.advance(0.2)
	near(await pixel(105, 105), Color.BLACK, "on a blank frame")
	_play.advance(0.2)
	near(await pixel(105, 105), Color.BLACK, "with an unknown file")


func test_a_walker_keeps_pace_with_its_layer() -> void:
	near(_play.get_node("attacher__b").child.fps, 8.0, "40 pixels a second, 10 a cycle of 2")


func test_text_is_centred_and_literal() -> void:
	for x in [275, 295, 315]:
		near(await pixel(x, 205), Color.WHITE)
		near(await pixel(x + 10, 205), Color.BLACK)
	_play.phase = 0.5
	var drawn := (await screenshot("")).get_region(Rect2i(250, 200, 100, 40))
	check(drawn.get_data().count(255) > 100 * 40 + 500, "the default font stands in")


func test_fullscreen_fills_the_screen() -> void:
	_play.phase = 0.95
	near(await pixel(1100, 600), Color(0.5, 0.5, 0.5))
