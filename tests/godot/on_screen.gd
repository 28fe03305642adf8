extends "acting.gd"

const BACK := Color.BLACK

var _hero: Reanim


func _ready() -> void:
	RenderingServer.set_default_clear_color(BACK)
	_hero = spawn("res://Actor.reanim.compiled")
	_hero.manual = true
	_hero.play("idle")


func test_no_clip_or_look_undoes_hiding() -> void:
	near(await pixel(110, 60), Color.GREEN)
	_hero.look = "bare"
	near(await pixel(110, 60), BACK)
	_hero.set_layers_visible("BO*", false)
	_hero.look = ""
	_hero.play("walk")
	near(await pixel(110, 60), Color.GREEN)
	near(await pixel(210, 110), BACK)
	_hero.hidden_layers = ["hat"]
	near(await pixel(110, 60), BACK)


func test_swaps_are_centred_and_outlast_the_clip_s_own_pictures() -> void:
	_hero.look = "hurt"
	for phase: float in [0.0, 0.5, 0.1]:
		_hero.phase = phase
		near(await pixel(92, 60), Color.YELLOW)
		near(await pixel(128, 60), Color.YELLOW)
		near(await pixel(110, 52), BACK)
	_hero.set_picture("hat", _square(6, Color.MAGENTA))
	near(await pixel(110, 60), Color.MAGENTA)
	near(await pixel(105, 60), BACK)
	_hero.phase = 0.75
	near(await pixel(110, 60), BACK, "a blank frame")
	_hero.look = ""
	_hero.phase = 0.5
	_hero.set_picture("hat", null)
	near(await pixel(102, 52), Color.BLUE)
	_hero.pictures = {"hat": "IMAGE_REANIM_ACTOR_HAT2"}
	near(await pixel(92, 60), Color.YELLOW)


func test_a_fade_moves_parts_and_switches_pictures_at_once() -> void:
	_hero.phase = 0.5
	_hero.play("walk", 1, 0.001)
	_hero.advance(0.5)
	near(await pixel(162, 102), Color.RED)
	near(await pixel(158, 102), BACK)
	near(await pixel(110, 60), Color.GREEN)
	near(await pixel(418, 218), Color8(100, 100, 100), "the arm, level half way")


func test_attachments_draw_at_their_layer_s_depth() -> void:
	_hero.attach(_sprite(Vector2(110, 110)), "body")
	near(await pixel(105, 105), Color.WHITE, "over its layer")
	near(await pixel(115, 115), Color.BLUE, "under the next")
	_hero.set_layers_z_index("body", 1)
	near(await pixel(115, 115), Color.WHITE, "raised with its layer")
	_hero.attach(_sprite(Vector2(50, 50)), "hat")
	_hero.phase = 0.75
	near(await pixel(50, 50), Color.WHITE, "while its layer is blank")
	_hero.set_layers_visible("hat", false)
	near(await pixel(50, 50), BACK, "hidden with its layer")


func test_layers_go_either_side_of_another_node() -> void:
	add_child(_sprite(Vector2(110, 110)))
	_hero.set_layers_z_index("cover", 2)
	near(await pixel(105, 105), Color.WHITE)
	near(await pixel(115, 115), Color.BLUE)


func test_tint_and_flash_reach_attachments() -> void:
	var held := _sprite(Vector2(50, 50), Color8(100, 100, 100))
	_hero.attach(held, "cover")
	_hero.tint = Color(0.5, 1, 1)
	_hero.flash = Color(0, 0, 1)
	near(await pixel(410, 208), Color8(50, 100, 200))
	near(await pixel(50, 50), Color8(50, 100, 200))
	_hero.modulate = Color(1, 0.5, 1)
	near(await pixel(410, 208), Color8(50, 50, 200))


func test_once_draws_nothing_afterwards() -> void:
	_hero.play("die", 0, 0, Reanim.Mode.ONCE)
	_hero.advance(1)
	near(await pixel(120, 120), BACK)
	_hero.play("idle")
	near(await pixel(120, 120), Color.BLUE)


func test_under_a_hand_made_animation_tree() -> void:
	var actor: Reanim = spawn("res://Actor.reanim.compiled")
	_hero.hide()
	actor.look = "hurt"
	actor.attach(_sprite(Vector2(100, 300)), "body")
	var tree := AnimationTree.new()
	var clip := AnimationNodeAnimation.new()
	clip.animation = "walk"
	tree.tree_root = clip
	tree.anim_player = "../AnimationPlayer"
	actor.add_child(tree)
	await frames(2)
	near(await pixel(210, 110), Color.RED)
	near(await pixel(92, 60), Color.YELLOW)
	near(await pixel(200, 300), Color.WHITE)


func test_a_flashing_neighbour_leaves_others_in_one_batch() -> void:
	for count in 20:
		spawn("res://Actor.reanim.compiled").play("idle")
	_hero.flash = Color.WHITE
	await screenshot("")
	var calls := Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	check(calls <= (2 if _hero.has_node("body") else 21), "%d draw calls" % calls)


func test_a_part_s_modulate_is_its_own() -> void:
	var part: CanvasItem = _hero.get_node("Mesh" if _is_baked(_hero) else "arm")
	_hero.tint = Color(0.5, 1, 1)
	part.modulate = Color(1, 0.5, 1)
	near(await pixel(410, 208), Color8(50, 50, 100))
	_hero.play("die", 0, 0, Reanim.Mode.ONCE)
	_hero.advance(1)
	part.modulate = Color.WHITE
	near(await pixel(408, 212), BACK)


func test_a_material_on_the_root_reaches_every_part() -> void:
	var code := "void fragment() { COLOR.rgb = paint; }"
	if _is_baked(_hero):
		code = """#include "res://addons/reanim/runtime/shaders/baked.gdshaderinc"
		void fragment() { COLOR = REANIM_OUTPUT(vec4(paint, REANIM_COLOR.a)); }"""
	var paint := ShaderMaterial.new()
	paint.shader = Shader.new()
	paint.shader.code = "shader_type canvas_item;\nuniform vec3 paint;\n" + code
	paint.set_shader_parameter("paint", Vector3(1, 0, 1))
	_hero.material = paint
	near(await pixel(105, 105), Color.MAGENTA)
	near(await pixel(110, 60), Color.MAGENTA)
	paint.set_shader_parameter("paint", Vector3(0, 1, 1))
	near(await pixel(410, 208), Color.CYAN)
	_hero.material = null
	near(await pixel(105, 105), Color.RED)


func test_sorting_by_y_keeps_the_parts_in_order() -> void:
	_hero.manual = false
	_hero.fps = 0
	_hero.rotation = PI
	_hero.position = Vector2(300, 300)
	_hero.y_sort_enabled = true
	near(await pixel(185, 185), Color.BLUE)
	_hero.rotation = 0
	_hero.position = Vector2.ZERO
	_hero.attach(_sprite(Vector2(110, 98)), "hat")
	near(await pixel(105, 105), Color.WHITE, "a higher node that comes later")


func test_the_root_alone_decides_which_cameras_see_it() -> void:
	_hero.attach(Node2D.new(), "body")
	_hero.visibility_layer = 2
	get_viewport().canvas_cull_mask = 2
	near(await pixel(105, 105), Color.RED)
	near(await pixel(115, 115), Color.BLUE)
	get_viewport().canvas_cull_mask = 1
	near(await pixel(115, 115), BACK)


func test_cut_pieces_keep_the_mesh_s_settings() -> void:
	if _is_baked(_hero):
		_hero.get_node("Mesh").light_mask = 4
		_hero.get_node("Mesh").visibility_layer = 3
		_hero.attach(Node2D.new(), "body")
		var pieces := _hero.find_children("", "MeshInstance2D", false, false)
		equal(
			pieces.map(func(piece: Node2D): return [piece.light_mask, piece.visibility_layer]),
			[[4, 3], [4, 3]]
		)


func test_it_moves_with_no_call_and_stops_with_a_pause() -> void:
	_hero.manual = false
	_hero.play("idle", 0, 2)
	await frames(10)
	get_tree().paused = true
	var x := _x(_hero)
	check(x > 101, "it has moved")
	await frames(10)
	get_tree().paused = false
	_hero.fps = 0
	near(await pixel(x + 2, 102), Color.RED)
	near(await pixel(x - 2, 102), BACK)
	_hero.fps = 10
	for frame in 5:
		await frames(3)
		RenderingServer.force_draw()
		var image := get_viewport().get_texture().get_image()
		near(image.get_pixel(int(_x(_hero)) + 1, 102), Color.RED, "while it runs")
		near(image.get_pixel(int(_x(_hero)) - 2, 102), BACK, "while it runs")


func test_a_copy_looks_the_same_and_then_goes_its_own_way() -> void:
	_hero.look = "hurt"
	_hero.tint = Color(1, 1, 0.5)
	_hero.set_picture("body", _square(20, Color.CYAN))
	_hero.attach(_sprite(Vector2(50, 50)), "hat")
	_hero.phase = 0.5
	var original := await screenshot("original")
	for copy in _copies(_hero):
		_hero.hide()
		add_child(copy)
		check((await screenshot("copy")).get_data() == original.get_data(), "the same picture")
		copy.look = ""
		copy.tint = Color.WHITE
		copy.set_picture("body", null)
		copy.play("walk")
		near(await pixel(115, 115), Color.BLUE, "a part that the old look hid")
		near(await pixel(210, 110), Color.RED)
		near(await pixel(102, 52), Color.GREEN)
		copy.hide()
		_hero.show()
		check((await screenshot("")).get_data() == original.get_data(), "the original is as it was")
		copy.free()
