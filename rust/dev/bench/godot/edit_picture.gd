@tool
extends "case.gd"

const ZOMBIE := "res://game/compiled/reanim/Zombie.reanim.compiled"
const HEAD := "res://game/reanim/Zombie_head.png"


func test_edit_picture() -> void:
	var file := FileAccess.open("res://lawn.tscn", FileAccess.WRITE)
	file.store_line(
		'[gd_scene format=3]\n[ext_resource type="PackedScene" path="%s" id="1"]' % ZOMBIE
	)
	file.store_line('[node name="Lawn" type="Node2D"]')
	file.store_line('[node name="Zombie" parent="." instance=ExtResource("1")]')
	file.close()
	EditorInterface.open_scene_from_path("res://lawn.tscn")
	await editor_settled()
	var times := []
	for width in [61, 62, 63]:
		Image.create_empty(width, 50, false, Image.FORMAT_RGB8).save_png(HEAD)
		var started := Time.get_ticks_usec()
		# As the editor does when it gets the focus back.
		EditorInterface.get_resource_filesystem().scan_sources()
		while _head_width() != width:
			await frames()
		await RenderingServer.frame_post_draw
		times.append((Time.get_ticks_usec() - started) / 1e6)
		await editor_settled()
	times.sort()
	report("seconds", times[1])


func _head_width() -> int:
	return EditorInterface.get_edited_scene_root().get_node("Zombie/anim_head1").texture.get_width()
