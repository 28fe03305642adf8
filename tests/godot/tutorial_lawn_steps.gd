@tool
extends "rigging.gd"
## The steps of docs/tutorial-lawn.md that are done in the editor.

const ANIMATIONS := "res://main/compiled/reanim/"


func test_from_the_pak_to_the_scene() -> void:
	_press(get_tree().root, "Extract main.pak...")
	await _answer(ProjectSettings.globalize_path("res://../main.pak").simplify_path())
	await _settle()
	var lawn := Node2D.new()
	lawn.name = "Lawn"
	var background: Sprite2D = _add(lawn, Sprite2D.new(), "Background")
	background.texture = load("res://main/images/background1.png")
	background.centered = false
	_add(lawn, _instance("PeaShooterSingle"), "Peashooter").position = Vector2(420, 280)
	_add(lawn, _instance("Zombie"), "Zombie").position = Vector2(880, 250)
	var timer: Timer = _add(lawn, Timer.new(), "Timer")
	timer.wait_time = 1.5
	timer.autostart = true
	_give_script(lawn.get_node("Peashooter"), "plant.gd")
	_give_script(lawn.get_node("Zombie"), "zombie.gd")
	lawn.get_node("Zombie").look = "conehead"
	_give_script(lawn, "lawn.gd")
	lawn.set("pea_picture", load("res://main/images/ProjectilePea.png"))
	_save(lawn, "res://lawn.tscn")
	lawn.free()

	EditorInterface.open_scene_from_path("res://lawn.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _settle()
	equal(EditorInterface.save_scene(), OK)
	await _settle()
	await screenshot("lawn_in_editor")


func _instance(file: String) -> Node:
	var scene: PackedScene = load(ANIMATIONS + file + ".reanim.compiled")
	return scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)


## The scripts are hidden until now, as they preload files of the pak.
func _give_script(node: Node, file: String) -> void:
	DirAccess.copy_absolute("res://.scripts/" + file, "res://" + file)
	node.set_script(load("res://" + file))
