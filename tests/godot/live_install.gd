@tool
extends "case.gd"


func test_no_restart_is_needed() -> void:
	# Godot tells a changed folder by its time, in whole seconds.
	await get_tree().create_timer(1.1).timeout
	DirAccess.rename_absolute("res://.addons/reanim", "res://addons/reanim")
	EditorInterface.get_resource_filesystem().scan_sources()
	for wait in 3:
		await get_tree().create_timer(1).timeout
		await editor_settled()
	equal(spawn("res://Dot.reanim.compiled").get_node("anim_idle").texture.get_width(), 60)
