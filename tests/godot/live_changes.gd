@tool
extends "describing.gd"

const USES_CAT := '[gd_scene format=3]\n[ext_resource type="PackedScene" path="%s" id="1"]\n' % CAT
const INHERITED := """
[node name="Cat" instance=ExtResource("1")]
"""
const INSTANCE := """
[node name="Yard" type="Node2D"]
[node name="Cat" parent="." instance=ExtResource("1")]
[editable path="Cat"]
"""

var _batches := []


func test_pictures_masks_and_the_manifest() -> void:
	await _open("plain.tscn", INSTANCE)
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimported.connect(_note_batch)
	_paint("game/reanim/head.png", 20, Color.GREEN)
	await _expect("head 20 00ff00ff, tail 11 ff0000ff")
	equal(_batches, [["Cat"]], "what was reimported")

	_paint("game/reanim/head_.png", 20, Color8(0, 0, 64))
	_paint("game/reanim/paw.png", 13, Color.GREEN)
	await _expect("head 20 00ff0040, tail 11 ff0000ff")
	equal(_batches, [["Cat", "Dog"]], "one batch")

	DirAccess.make_dir_absolute("res://game/properties")
	DirAccess.copy_absolute("res://.stage/resources.xml", "res://game/properties/resources.xml")
	await _expect("head 40 0000ffff, tail 11 ff0000ff")
	_paint("game/images/other.png", 41, Color.BLUE)
	await _expect("head 41 0000ffff, tail 11 ff0000ff")
	DirAccess.remove_absolute("res://game/properties/resources.xml")
	DirAccess.remove_absolute("res://game/reanim/head_.png")
	await _expect("head 20 00ff00ff, tail 11 ff0000ff")

	DirAccess.remove_absolute("res://game/reanim/tail.png")
	await _expect("head 20 00ff00ff")
	_paint("tail.png", 14, Color.RED)
	await _expect("head 20 00ff00ff, tail 14 ff0000ff")
	DirAccess.rename_absolute("res://game/images/other.png", "res://game/images/tail.png")
	await _expect("head 20 00ff00ff, tail 41 0000ffff")


func test_a_broken_source() -> void:
	DirAccess.copy_absolute("res://.stage/broken", CAT)
	await _expect("head 20 00ff00ff, tail 41 0000ffff, warned")
	DirAccess.copy_absolute("res://.stage/cat", CAT)
	await _expect("head 20 00ff00ff, tail 41 0000ffff")


func test_edits_survive_changes_to_the_layers() -> void:
	for scene: Array in [["inherited.tscn", INHERITED], ["instance.tscn", INSTANCE]]:
		await _open(scene[0], scene[1])
		_cat().get_node("tail").hide()
		_cat().get_node("head").modulate = Color.YELLOW
		var hat := Marker2D.new()
		hat.name = "Hat"
		_cat().get_node("head").add_child(hat)
		hat.owner = EditorInterface.get_edited_scene_root()
		EditorInterface.save_scene()

		DirAccess.copy_absolute("res://.stage/reordered", CAT)
		await _expect("ear 13 00ff00ff, tail 41 0000ffff, head 20 00ff00ff")
		_check_edits()
		DirAccess.copy_absolute("res://.stage/without_ear", CAT)
		await _expect("tail 41 0000ffff, head 20 00ff00ff")
		_check_edits()
		EditorInterface.save_scene()
		EditorInterface.close_scene()

		DirAccess.copy_absolute("res://.stage/cat", CAT)
		await _scan()
		EditorInterface.open_scene_from_path("res://" + scene[0])
		await _expect("head 20 00ff00ff, tail 41 0000ffff")
		_check_edits()


func _check_edits() -> void:
	equal(_cat().get_node("tail").visible, false, "the hidden part")
	equal(_cat().get_node("head").visible, true, "the other part")
	equal(_cat().get_node("head").modulate, Color.YELLOW, "the override")
	check(_cat().has_node("head/Hat"), "the added child stays")
	var saved := FileAccess.get_file_as_string(
		EditorInterface.get_edited_scene_root().scene_file_path
	)
	check("sub_resource" not in saved and "_reanim" not in saved, "nothing imported is copied")


func _open(file: String, nodes: String) -> void:
	FileAccess.open(file, FileAccess.WRITE).store_string(USES_CAT + nodes)
	await _scan()
	EditorInterface.open_scene_from_path("res://" + file)
	await editor_settled()


func _cat() -> Node:
	var scene := EditorInterface.get_edited_scene_root()
	return scene if scene.name == "Cat" else scene.get_node("Cat")


func _paint(file: String, width: int, colour: Color) -> void:
	var image := Image.create_empty(width, 10, false, Image.FORMAT_RGBA8)
	image.fill(colour)
	image.save_png("res://" + file)


func _note_batch(files: PackedStringArray) -> void:
	var animations := Array(files).filter(func(file: String) -> bool: return "compiled" in file)
	if animations:
		_batches.append(
			animations.map(func(file: String) -> String: return file.get_file().left(3))
		)


func _scan() -> void:
	_batches.clear()
	# What the editor does when it gets the focus back.
	EditorInterface.get_resource_filesystem().scan_sources()
	await editor_settled()
	# Godot tells a changed folder by its time in whole seconds, so the next change must wait.
	var second := int(Time.get_unix_time_from_system())
	while Time.get_unix_time_from_system() < second + 1.05:
		await frames()


func _expect(description: String) -> void:
	await _scan()
	equal(describe(_cat()), description)
