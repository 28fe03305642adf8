@tool
extends "case.gd"

const INHERITED := """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://%s" id="1"]
[node name="%s" instance=ExtResource("1")]
"""


## Opens, inspects and saves res://mine.tscn, which inherits the file. Returns its root.
func inherit(file: String) -> Node:
	var text := INHERITED % [file, file.get_slice(".", 0)]
	FileAccess.open("res://mine.tscn", FileAccess.WRITE).store_string(text)
	EditorInterface.open_scene_from_path("res://mine.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await editor_settled()
	var root := EditorInterface.get_edited_scene_root()
	EditorInterface.edit_node(root)
	EditorInterface.save_scene()
	return root
