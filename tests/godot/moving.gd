@tool
extends "case.gd"

const YARD := """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://Actor.reanim.compiled" id="1"]
[ext_resource type="PackedScene" path="res://graphs/near.behavior" id="2"]
[node name="Yard" type="Node2D"]
[node name="Actor" parent="." instance=ExtResource("1")]
autoplay = &"walk"
[node name="Graph" parent="." instance=ExtResource("2")]
"""


func test_an_open_scene_outlives_moves_and_renames() -> void:
	FileAccess.open("res://yard.tscn", FileAccess.WRITE).store_string(YARD)
	EditorInterface.get_resource_filesystem().scan()
	await editor_settled()
	EditorInterface.open_scene_from_path("res://yard.tscn")
	await editor_settled()

	await _rename("res://Actor.reanim.compiled", "Hero.reanim.compiled")
	await _move("res://Hero.reanim.compiled", "res://cast/")
	await _move("res://graphs/near.behavior", "res://cast/")
	await _rename("res://skins/", "outfits")
	var yard := EditorInterface.get_edited_scene_root()
	equal(yard.get_node("Actor").scene_file_path, "res://cast/Hero.reanim.compiled")
	equal(yard.get_node("Actor").autoplay, &"walk")
	equal(yard.get_node("Actor/body").texture.get_width(), 33, "the picture from the moved folder")
	equal(yard.get_node("Graph").character.scene_file_path, "res://cast/Hero.reanim.compiled")
	await screenshot("moved")
	EditorInterface.save_scene()


func _rename(path: String, to: String) -> void:
	var tree := await _select(path)
	await _choose(tree, "Rename")
	for field: LineEdit in tree.find_children("", "LineEdit", true, false):
		field.text_submitted.emit(to)
	await _settle()


func _move(path: String, to: String) -> void:
	await _choose(await _select(path), "Move/Duplicate")
	var dialog := get_tree().root.get_last_exclusive_window()
	dialog.hide()
	dialog.emit_signal("move_pressed", to)
	await _settle()


func _choose(tree: Tree, item: String) -> void:
	tree.item_mouse_selected.emit(Vector2(50, 50), MOUSE_BUTTON_RIGHT)
	await frames(2)
	var dock := EditorInterface.get_file_system_dock()
	for menu: PopupMenu in dock.find_children("", "PopupMenu", true, false):
		for index in menu.item_count if menu.visible else 0:
			if menu.get_item_text(index).begins_with(item):
				menu.hide()
				menu.id_pressed.emit(menu.get_item_id(index))
	await frames(2)


func _select(path: String) -> Tree:
	EditorInterface.get_file_system_dock().navigate_to_path(path)
	await frames(2)
	var trees := EditorInterface.get_file_system_dock().find_children("", "Tree", true, false)
	return trees.filter(func(tree: Tree) -> bool: return tree.is_visible_in_tree())[0]


func _settle() -> void:
	await get_tree().create_timer(1.1).timeout
	await editor_settled()
