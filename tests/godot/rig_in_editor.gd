@tool
extends "rigging.gd"

const ACTOR := "res://Actor.reanim.compiled"
const NEW := "res://game/compiled/reanim/Lamp"


func test_a_saved_key_shows_in_an_open_scene() -> void:
	EditorInterface.open_scene_from_path("res://lawn.tscn")
	await _press_in_dock(ACTOR, "Edit Animation")
	await _settle()
	var rig := EditorInterface.get_edited_scene_root()
	check(rig is ReanimRig, "the rig opens")
	_key(_clip(rig, "idle"), "body:position", {0.0: Vector2(33, 44)})
	await screenshot("rig")
	await _press_save()
	EditorInterface.open_scene_from_path("res://lawn.tscn")
	await _settle()
	var body: Node2D = EditorInterface.get_edited_scene_root().get_node("Actor/body")
	equal(body.position, Vector2(33, 44))

	EditorInterface.open_scene_from_path("res://Actor.rig.tscn")
	await _settle()
	DirAccess.copy_absolute("res://.other", ACTOR)
	await _press_save()
	var question: ConfirmationDialog = get_tree().root.get_last_exclusive_window()
	equal(FileAccess.get_md5(ACTOR), FileAccess.get_md5("res://.other"))
	question.get_ok_button().pressed.emit()
	await _settle()
	equal(_open(ACTOR).get_node("body").position, Vector2(33, 44))


func test_a_new_character_matches_its_rig_at_every_frame() -> void:
	await _press_in_dock("res://game/compiled/reanim/", "New Animation")
	await _answer(ProjectSettings.globalize_path(NEW + ".rig.tscn"))
	var rig := EditorInterface.get_edited_scene_root()
	var bone: Bone2D = _add(_add(rig, Skeleton2D.new(), "Skeleton"), _new_bone(), "Bone")
	bone.get_parent().scale = Vector2(-1, 1.5)
	var arm: Sprite2D = _add(bone, Sprite2D.new(), "arm")
	arm.texture = load("res://red.png")
	arm.position = Vector2(30, 0)
	arm.flip_v = true
	var hand: Sprite2D = _add(rig, Sprite2D.new(), "hand")
	hand.texture = GradientTexture2D.new()
	hand.offset = Vector2(3, 4)
	hand.z_index = -1
	_add(arm, RemoteTransform2D.new(), "Wrist").remote_path = "../../../../hand"
	var idle := _clip(rig, "idle")
	_key(idle, "Skeleton/Bone:rotation", {0.0: 0.0, 1.0: 9.0}, -2)
	_key(idle, "Skeleton:modulate", {0.0: Color.WHITE, 1.0: Color(1, 1, 1, 0.2)})
	var curve := idle.add_track(Animation.TYPE_BEZIER)
	idle.track_set_path(curve, "Skeleton:position:x")
	idle.bezier_track_insert_key(curve, 0, 0, Vector2.ZERO, Vector2(0.3, 90))
	idle.bezier_track_insert_key(curve, 1, 50)
	await _press_save()
	equal(rig.warnings, PackedStringArray())

	var imported := _open(NEW + ".reanim.compiled")
	var players: Array = [rig.get_node("AnimationPlayer"), imported.get_node("AnimationPlayer")]
	equal(imported.get_layers(), PackedStringArray(["anim_idle", "hand", "arm"]))
	var before := 0.0
	for frame in 12:
		for player: AnimationPlayer in players:
			player.assigned_animation = "idle"
			player.seek(player.current_animation_length * frame / 12, true)
		await frames()
		var part: Sprite2D = imported.get_node("arm")
		near(
			part.transform,
			arm.global_transform * Transform2D(0, Vector2(1, -1), 0, Vector2(-10, 10)),
			"arm",
			0.03
		)
		near(
			imported.get_node("hand").transform,
			hand.global_transform.translated_local(Vector2(-29, -28)),
			"hand",
			0.03
		)
		near(part.self_modulate.a, bone.get_parent().modulate.a)
		check(absf(imported.get_node("hand").rotation - before) < PI or frame == 0, "no spin")
		before = imported.get_node("hand").rotation
	equal(DirAccess.get_files_at("res://game/reanim"), PackedStringArray(["hand.png", "red.png"]))


func test_rendering_from_the_menu() -> void:
	await _press_in_dock(ACTOR, "Render")
	await screenshot("render_dialog")
	await _answer(ProjectSettings.globalize_path("user://Actor.gif"))
	equal(FileAccess.get_file_as_bytes("user://Actor.gif").slice(0, 3), "GIF".to_ascii_buffer())


func test_a_sequence_does_not_replace_a_later_frame() -> void:
	const SEQUENCE_OPTION := 3
	FileAccess.open("user://Kept_0001.png", FileAccess.WRITE).store_string("mine")
	await _press_in_dock(ACTOR, "Render")
	var dialog: EditorFileDialog = get_tree().root.get_last_exclusive_window()
	dialog.set_option_default(0, SEQUENCE_OPTION)
	await _answer(ProjectSettings.globalize_path("user://Kept.png"))
	equal(FileAccess.get_file_as_bytes("user://Kept_0001.png"), "mine".to_ascii_buffer())
	var notice: AcceptDialog = get_tree().root.get_last_exclusive_window()
	check("Kept_0001.png already exists" in notice.dialog_text, "the notice names the file")
	notice.hide()


func _new_bone() -> Bone2D:
	var bone := Bone2D.new()
	bone.set_autocalculate_length_and_angle(false)
	bone.rest = Transform2D()
	return bone


func _press_save() -> void:
	for is_pressed: bool in [true, false]:
		var key := InputEventKey.new()
		key.keycode = KEY_S
		key.ctrl_pressed = true
		key.pressed = is_pressed
		Input.parse_input_event(key)
	await _settle()
	await _settle()
