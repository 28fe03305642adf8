@tool
extends "case.gd"

const WALKER := "res://Walker.reanim.compiled"


func test_project_defaults() -> void:
	near(spawn(WALKER).get_node("body").position, Vector2(6, 12))


func test_every_option_has_a_tooltip() -> void:
	var dock := get_tree().root.find_children("", "ImportDock", true, false)[0]
	dock.get_parent().current_tab = dock.get_index()
	EditorInterface.select_file(WALKER)
	for tree: Tree in EditorInterface.get_file_system_dock().find_children("", "Tree", true, false):
		if tree.is_visible_in_tree():
			tree.multi_selected.emit(tree.get_selected(), 0, true)
	await editor_settled()
	var options := dock.find_children("", "EditorProperty", true, false)
	check(options.size() >= 8, "the dock shows the options")
	for option: EditorProperty in options:
		if option.get_edited_property() in ["origin", "clips/walk/events"]:
			var expected := "at the feet" if option.label == "Origin" else "bite 0.14"
			check(expected in await _tooltip_of(option), "the tooltip of " + option.label)


func _tooltip_of(option: Control) -> String:
	var ancestor := option.get_parent()
	while ancestor is not EditorInspector:
		if ancestor.has_method("unfold"):
			ancestor.unfold()
		ancestor = ancestor.get_parent()
	await frames(4)
	ancestor.ensure_control_visible(option)
	Input.warp_mouse(Vector2(700, 10))
	await get_tree().create_timer(1).timeout
	Input.warp_mouse(option.global_position + Vector2(12, 12))
	var end := Time.get_ticks_msec() + 20000
	while Time.get_ticks_msec() < end:
		await frames()
		for tooltip in option.find_children("", "EditorHelpBitTooltip", true, false):
			await screenshot("dock")
			var labels := tooltip.find_children("", "RichTextLabel", true, false)
			return "".join(labels.map(func(label: Node) -> String: return label.get_parsed_text()))
	return ""
