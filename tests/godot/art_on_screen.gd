extends Node
## The main scene of an exported game. tests/engine/game_folder.rs makes its art.

@export var lawn: Texture2D
@export var glow: Texture2D
@export var font: FontFile

var _screen: Image


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.RED)
	var label := Label.new()
	label.add_theme_font_override("font", font)
	label.text = "AbA\n七七A"
	add_child(label)
	for picture: Texture2D in [lawn, glow]:
		var sprite := Sprite2D.new()
		sprite.texture = picture
		sprite.position = Vector2(100 * get_child_count(), 100)
		add_child(sprite)
	for frame in 3:
		await get_tree().process_frame
	RenderingServer.force_draw()
	_screen = get_viewport().get_texture().get_image()

	_expect(100, 100, Color(0.6, 0.4, 0))
	_expect(200, 100, Color(1, 0.2, 0.2))
	if [lawn.get_meta("columns"), lawn.get_meta("rows")] != [2, 4]:
		push_error("the cels are wrong")
	for corner: Vector2i in [Vector2i(0, 0), Vector2i(9, 0), Vector2i(21, 0), Vector2i(18, 20)]:
		for step: int in [0, 1, 4, 5]:
			_expect(corner.x + step, corner.y + step, Color.WHITE if step % 5 else Color.BLACK)
	_expect(10, 21, Color.WHITE)
	_expect(9, 21, Color.RED)
	print("The art is checked")
	get_tree().quit()


func _expect(x: int, y: int, colour: Color) -> void:
	var difference := _screen.get_pixel(x, y) - colour
	if absf(difference.r) + absf(difference.g) + absf(difference.b) > 0.02:
		push_error("%d, %d is %s, expected %s" % [x, y, _screen.get_pixel(x, y), colour])
