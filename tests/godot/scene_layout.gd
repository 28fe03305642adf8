extends "case.gd"

const ODD := "res://game/compiled/reanim/Odd.reanim.compiled"


func test_nodes_are_named_after_layers_in_draw_order() -> void:
	var scene := spawn(ODD)
	equal(scene.name, &"Odd")
	var names := scene.get_children().map(func(node: Node) -> String: return node.name)
	equal(names.slice(0, 2), ["raw angles", "skewed"])
	equal(names.slice(7), ["twin", "twin#2", "odd_name?__", "short", "_ground", "AnimationPlayer"])
	check(scene.get_node("_ground") is Marker2D, "a moving layer with no picture is a marker")
	near(scene.get_node("raw angles").position, Vector2(50, 50), "the idle pose at rest")


func test_clips_loop_by_name_and_leave_the_user_s_properties_alone() -> void:
	var player: AnimationPlayer = spawn(ODD).get_node("AnimationPlayer")
	equal(player.get_animation_list(), PackedStringArray(["RESET", "idle", "pose", "walk"]))
	equal(player.get_animation("walk").loop_mode, Animation.LOOP_LINEAR)
	equal(player.get_animation("pose").loop_mode, Animation.LOOP_NONE)
	var walk := player.get_animation("walk")
	for track in walk.get_track_count():
		var property: String = walk.track_get_path(track).get_subname(0)
		check(property not in ["visible", "modulate", "material", "z_index"], property)
