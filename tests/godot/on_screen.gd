extends "case.gd"

const BACK := Color.BLACK

var _actor: Reanim


func _ready() -> void:
	RenderingServer.set_default_clear_color(BACK)
	_actor = spawn("res://Actor.reanim.compiled")
	_actor.manual = true
	_actor.play("idle")


func test_no_clip_or_look_undoes_hiding() -> void:
	near(await pixel(110, 60), Color.GREEN)
	_actor.look = "bare"
	near(await pixel(110, 60), BACK)
	_actor.set_layers_visible("BO*", false)
	_actor.look = ""
	_actor.play("walk")
	near(await pixel(110, 60), Color.GREEN)
	near(await pixel(210, 110), BACK)
	_actor.hidden_layers = ["hat"]
	near(await pixel(110, 60), BACK)


func test_swaps_are_centred_and_outlast_the_clip_s_own_pictures() -> void:
	_actor.look = "hurt"
	for phase: float in [0.0, 0.5, 0.1]:
		_actor.phase = phase
		near(await pixel(92, 60), Color.YELLOW)
		near(await pixel(128, 60), Color.YELLOW)
		near(await pixel(110, 52), BACK)
	_actor.set_picture("hat", _square(6, Color.MAGENTA))
	near(await pixel(110, 60), Color.MAGENTA)
	near(await pixel(105, 60), BACK)
	_actor.phase = 0.75
	near(await pixel(110, 60), BACK, "a blank frame")
	_actor.look = ""
	_actor.phase = 0.5
	_actor.set_picture("hat", null)
	near(await pixel(102, 52), Color.BLUE)
	_actor.pictures = {"hat": "IMAGE_REANIM_ACTOR_HAT2"}
	near(await pixel(92, 60), Color.YELLOW)


func test_a_fade_moves_parts_and_switches_pictures_at_once() -> void:
	_actor.phase = 0.5
	_actor.play("walk", 1, 0.001)
	_actor.advance(0.5)
	near(await pixel(162, 102), Color.RED)
	near(await pixel(158, 102), BACK)
	near(await pixel(110, 60), Color.GREEN)
	near(await pixel(418, 218), Color8(100, 100, 100), "the arm, level half way")


func test_attachments_draw_at_their_layer_s_depth() -> void:
	_actor.attach(_sprite(Vector2(110, 110)), "body")
	near(await pixel(105, 105), Color.WHITE, "over its layer")
	near(await pixel(115, 115), Color.BLUE, "under the next")
	_actor.set_layers_z_index("body", 1)
	near(await pixel(115, 115), Color.WHITE, "raised with its layer")
	_actor.attach(_sprite(Vector2(50, 50)), "hat")
	_actor.phase = 0.75
	near(await pixel(50, 50), Color.WHITE, "while its layer is blank")
	_actor.set_layers_visible("hat", false)
	near(await pixel(50, 50), BACK, "hidden with its layer")


func test_layers_go_either_side_of_another_node() -> void:
	add_child(_sprite(Vector2(110, 110)))
	_actor.set_layers_z_index("cover", 2)
	near(await pixel(105, 105), Color.WHITE)
	near(await pixel(115, 115), Color.BLUE)


func test_tint_and_flash_reach_attachments() -> void:
	var held := _sprite(Vector2(50, 50), Color8(100, 100, 100))
	_actor.attach(held, "cover")
	_actor.tint = Color(0.5, 1, 1)
	_actor.flash = Color(0, 0, 1)
	near(await pixel(410, 208), Color8(50, 100, 200))
	near(await pixel(50, 50), Color8(50, 100, 200))
	_actor.modulate = Color(1, 0.5, 1)
	near(await pixel(410, 208), Color8(50, 50, 200))


func test_once_draws_nothing_afterwards() -> void:
	_actor.play("die", 0, 0, Reanim.Mode.ONCE)
	_actor.advance(1)
	near(await pixel(120, 120), BACK)
	_actor.play("idle")
	near(await pixel(120, 120), Color.BLUE)


func test_under_a_hand_made_animation_tree() -> void:
	var actor: Reanim = spawn("res://Actor.reanim.compiled")
	_actor.hide()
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
	_actor.flash = Color.WHITE
	await screenshot("")
	var calls := Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	check(calls <= (2 if _actor.has_node("body") else 21), "%d draw calls" % calls)


func _square(side: int, colour: Color) -> Texture2D:
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGB8)
	image.fill(colour)
	return ImageTexture.create_from_image(image)


func _sprite(at: Vector2, colour := Color.WHITE) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = _square(20, colour)
	sprite.position = at
	return sprite
