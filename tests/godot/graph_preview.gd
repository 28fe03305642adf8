@tool
extends "editing.gd"


func test_variables_buttons_and_the_drawing() -> void:
	var graph: ReanimBehavior = await inherit("actor.behavior")
	var before := FileAccess.get_file_as_string("res://mine.tscn")

	graph.set("variables/mix", 0.25)
	var inspector := EditorInterface.get_inspector()
	for section in inspector.find_children("", "EditorInspectorSection", true, false):
		section.unfold()
	await screenshot("graph_preview")
	near(graph.get_weights().get(&"walk", 0.0), 0.25, "the weight, live")
	equal(inspector.find_children("", "ReanimBehaviorView", true, false).size(), 1, "drawings")
	for button: Button in inspector.find_children("", "Button", true, false):
		if button.text == "walk":
			button.pressed.emit()
	equal(graph.state, &"walking")
	EditorInterface.save_scene()
	equal(FileAccess.get_file_as_string("res://mine.tscn"), before + "variables/mix = 0.25\n")


func test_editing_the_graph_and_its_scene_while_open() -> void:
	var text := FileAccess.get_file_as_string("res://actor.behavior")
	text = text.replace('start = "mixing"', 'start = "walking"')
	FileAccess.open("res://actor.behavior", FileAccess.WRITE).store_string(text)
	Image.create_empty(33, 33, false, Image.FORMAT_RGB8).save_png("res://red.png")
	EditorInterface.get_resource_filesystem().scan_sources()
	await editor_settled()
	var graph: ReanimBehavior = EditorInterface.get_edited_scene_root()
	equal([graph.state, graph.get("variables/mix")], [&"walking", 0.25])
	equal(graph.character.get_node("body").texture.get_width(), 33)
