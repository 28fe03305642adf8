@tool
extends "rigging.gd"
## The steps of docs/tutorial-mod.md that are done in the editor.

const FILE := "compiled/reanim/Tallnut.reanim.compiled"


func test_from_the_pak_to_a_new_pak() -> void:
	await _extract(ProjectSettings.globalize_path("res://../main.pak").simplify_path())
	EditorInterface.set_main_screen_editor("Script")
	await _press_in_dock("res://main/" + FILE, "Edit Animation")
	await _settle()
	check(not EditorInterface.get_script_editor().is_visible_in_tree(), "the 2D screen is shown")
	var rig := EditorInterface.get_edited_scene_root()
	var player: AnimationPlayer = rig.get_node("AnimationPlayer")
	equal(player.assigned_animation, &"idle")
	var panel := get_tree().root.find_children("", "AnimationPlayerEditor", true, false)[0]
	var time_box: SpinBox = panel.find_children("", "SpinBox", true, false)[0]
	time_box.value = 0.5
	near(player.current_animation_position, 0.5, "the time")
	var body: Sprite2D = rig.get_node("anim_idle")
	await _key_in_inspector(body, "position", Vector2(body.position.x, -70))
	await _save_from_menu()

	var hat: Sprite2D = _add(body, Sprite2D.new(), "hat")
	hat.texture = load("res://icon.svg")
	hat.position = Vector2(50, 0)
	hat.scale = Vector2(0.3, 0.3)
	await _save_from_menu()
	equal(rig.warnings, PackedStringArray())
	await screenshot("mod_rig")

	_press(get_tree().root, "Pack main.pak...")
	await frames(2)
	var dialog := get_tree().root.get_last_exclusive_window()
	equal(dialog.title, "Choose the game folder to pack")
	dialog.dir_selected.emit("res://main")
	dialog.hide()
	await frames(4)
	dialog = get_tree().root.get_last_exclusive_window()
	equal([dialog.title, dialog.current_file], ["Pack main.pak", "main.pak"])
	var pak := ProjectSettings.globalize_path("res://mod.pak")
	await _answer(pak)

	await _extract(pak)
	var nut: Reanim = _open("res://mod/" + FILE)
	check(nut.get_node("hat").texture != null, "the new pak has the hat's picture")


func _extract(pak: String) -> void:
	_press(get_tree().root, "Extract main.pak...")
	await _answer(pak)
	await _settle()


func _key_in_inspector(node: Node, property: String, value: Variant) -> void:
	EditorInterface.edit_node(node)
	await _settle()
	node.set(property, value)
	EditorInterface.get_inspector().property_keyed.emit(property, value, false)
	await _settle()


func _save_from_menu() -> void:
	_press(get_tree().root, "Save Scene")
	await _settle()
	await _settle()
