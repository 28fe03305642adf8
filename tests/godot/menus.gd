@tool
extends "case.gd"
## For cases that use the editor's menus and dialogs.


func _settle() -> void:
	await get_tree().create_timer(0.5).timeout
	await editor_settled()


func _press_in_dock(path: String, item: String) -> void:
	var dock := EditorInterface.get_file_system_dock()
	EditorInterface.select_file(path)
	for tree: Tree in dock.find_children("", "Tree", true, false):
		if tree.is_visible_in_tree():
			tree.item_mouse_selected.emit(Vector2(50, 50), MOUSE_BUTTON_RIGHT)
	await frames(2)
	_press(dock, item)
	await frames(2)


func _press(under: Node, text: String) -> void:
	for menu: PopupMenu in under.find_children("", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_text(index).begins_with(text):
				menu.hide()
				menu.id_pressed.emit(menu.get_item_id(index))
				menu.index_pressed.emit(index)
				return
	check(false, "there is a menu item " + text)


func _answer(path: String) -> void:
	await frames(2)
	var dialog := get_tree().root.get_last_exclusive_window()
	check(dialog is EditorFileDialog, "a file dialog opens")
	dialog.file_selected.emit(path)
	dialog.hide()
	await _settle()
