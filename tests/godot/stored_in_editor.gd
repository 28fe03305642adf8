@tool
extends "case.gd"


func test_every_scene_opens_and_saves() -> void:
	for file: String in ["inherited.tscn", "yard.tscn", "local.tscn"]:
		EditorInterface.open_scene_from_path("res://" + file)
		await editor_settled()
		equal(EditorInterface.get_edited_scene_root().scene_file_path, "res://" + file)
		equal(EditorInterface.save_scene(), OK, file)
		await editor_settled()
