@tool
extends "menus.gd"
## For cases that edit rigs.


func _open(path: String) -> Node:
	var scene: PackedScene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var root := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN if Engine.is_editor_hint() else 0)
	add_child(root)
	return root


func _save(root: Node, path: String) -> void:
	var scene := PackedScene.new()
	scene.pack(root)
	equal(ResourceSaver.save(scene, path), OK)


func _add(parent: Node, node: Node, title: String) -> Node:
	node.name = title
	parent.add_child(node)
	node.owner = parent.owner if parent.owner else parent
	return node


func _clip(root: Node, title: String) -> Animation:
	return root.get_node("AnimationPlayer").get_animation(title)


## `keys` is from a time to a value.
func _key(clip: Animation, path: String, keys: Dictionary, easing := 1.0) -> void:
	var track := clip.find_track(path, Animation.TYPE_VALUE)
	if track < 0:
		track = clip.add_track(Animation.TYPE_VALUE)
		clip.track_set_path(track, path)
	for time: float in keys:
		clip.track_insert_key(track, time, keys[time], easing)


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
