@tool
extends "menus.gd"

const FOLDER := "res://main/compiled/reanim/"
const PICTURE := "res://main/reanim/dot.png"


func test_extracting_overwrites_nothing_unasked() -> void:
	await _extract()
	equal(ResourceLoader.list_directory(FOLDER).size(), 2, "animations")
	equal(_dot("Dot.reanim.compiled").texture.get_width(), 6)
	equal(_dot("OnlyText.reanim").texture.get_width(), 6)
	await screenshot("extracted")

	Image.create_empty(9, 9, false, Image.FORMAT_RGB8).save_png(PICTURE)
	for replaces: bool in [false, true]:
		await _extract()
		var question: ConfirmationDialog = get_tree().root.get_last_exclusive_window()
		check("reanim/dot.png" in question.dialog_text, "it asks")
		(question.get_ok_button() if replaces else question.get_cancel_button()).pressed.emit()
		await _settle()
		equal(_dot("Dot.reanim.compiled").texture.get_width(), 6 if replaces else 9)


func test_saving_as_text_editing_and_compiling() -> void:
	await _use_menu("Dot.reanim.compiled", "Save as XML", "Dot.reanim")
	var text := FileAccess.get_file_as_string(FOLDER + "Dot.reanim")
	FileAccess.open(FOLDER + "Dot.reanim", FileAccess.WRITE).store_string(
		text.replace(">7<", ">70<")
	)
	EditorInterface.get_resource_filesystem().scan_sources()
	await _settle()
	equal(_dot("Dot.reanim").position.x, 70.0)
	await _use_menu("Dot.reanim", "Compile for", "Dot.reanim.compiled")
	equal(_dot("Dot.reanim.compiled").position.x, 70.0)


func _dot(file: String) -> Sprite2D:
	var scene: PackedScene = ResourceLoader.load(
		FOLDER + file, "", ResourceLoader.CACHE_MODE_IGNORE
	)
	add_child(scene.instantiate())
	return get_child(-1).get_node("anim_idle")


func _extract() -> void:
	_press(get_tree().root, "Extract main.pak")
	await _answer(given("pak"))


func _use_menu(file: String, item: String, suggested: String) -> void:
	await _press_in_dock(FOLDER + file, item)
	var path: String = get_tree().root.get_last_exclusive_window().current_path
	equal(path, ProjectSettings.globalize_path(FOLDER + suggested))
	await _answer(path)
