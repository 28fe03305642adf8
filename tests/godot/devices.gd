extends "acting.gd"
## Runs under several project settings and drivers, and must see the same under each.


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)


func test_a_pose_is_one_of_the_clip_s() -> void:
	var actor := _actor(false)
	actor.play("idle", 0, 0.0001)
	near(await _seen(105, 105), Color.RED)
	near(await _seen(410, 208), Color8(100, 100, 100))
	actor.play("walk")
	for frame in 3:
		RenderingServer.force_draw()
		near(get_viewport().get_texture().get_image().get_pixel(218, 102), Color.RED)
		await frames()


func test_a_picture_on_a_later_page() -> void:
	spawn("res://Wide.reanim.compiled").play("idle")
	near(await _seen(10, 10), Color8(100, 100, 100))
	near(await _seen(10, 310), Color8(100, 100, 100))


func test_a_crowd_s_tint() -> void:
	if given("layout") != "baked":
		return
	var crowd := ReanimCrowd.new()
	crowd.character = load(ACTOR)
	add_child(crowd)
	crowd.set_member_tint(crowd.add(Transform2D(), "walk"), Color(0.5, 1, 1))
	near(await _seen(210, 110), Color(0.5, 0, 0))


func _seen(x: float, y: float) -> Color:
	var colour := await pixel(x, y)
	return colour.linear_to_srgb() if get_viewport().use_hdr_2d else colour
