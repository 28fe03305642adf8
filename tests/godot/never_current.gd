@tool
extends "case.gd"

const IMPORTED := "res://.godot/imported"

var _imports := 0


func test_a_file_that_stays_outdated_is_tried_once_a_scan() -> void:
	await editor_settled()
	var files: Node = Engine.get_singleton("EditorInterface").get_resource_filesystem()
	_remove_records()
	files.resources_reimported.connect(_on_reimported)
	files.scan_sources()
	await editor_settled()
	for change in 3:
		files.filesystem_changed.emit()
		await editor_settled()
	files.resources_reimported.disconnect(_on_reimported)
	equal(_imports, 1, "the count of imports")


func _on_reimported(_files: PackedStringArray) -> void:
	_imports += 1
	_remove_records()


func _remove_records() -> void:
	for file in DirAccess.get_files_at(IMPORTED):
		if file.ends_with(".inputs.json"):
			DirAccess.remove_absolute(IMPORTED.path_join(file))
