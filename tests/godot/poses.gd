extends "case.gd"

var _scenes := {}
var _textures := {}


func test_the_player_alone_gives_each_pose() -> void:
	for sample: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(".samples.json")):
		if sample.scene not in _scenes:
			_scenes[sample.scene] = spawn(sample.scene)
		var scene: Node = _scenes[sample.scene]
		var player: AnimationPlayer = scene.get_node("AnimationPlayer")
		var what := "%s %s at %s" % [scene.name, sample.clip, sample.seconds]
		if not player.has_animation(sample.clip):
			check(false, what + ": there is no such clip")
			continue
		near(player.get_animation(sample.clip).length, sample.length, what, 0.001)
		player.play(sample.clip)
		player.seek(sample.seconds, true)
		var drawn := scene.get_children().filter(_is_drawn)
		equal(drawn.size(), sample.parts.size(), what)
		for index in mini(drawn.size(), sample.parts.size()):
			_compare(drawn[index], sample.parts[index], "%s: %s" % [what, drawn[index].name])


func _is_drawn(node: Node) -> bool:
	return (
		node is Sprite2D and node.texture and node.visibility_layer and node.self_modulate.a > 0.004
	)


func _compare(sprite: Sprite2D, part: Dictionary, what: String) -> void:
	var axes := PackedFloat32Array(part.transform).to_byte_array().to_vector2_array()
	near(sprite.transform, Transform2D(axes[0], axes[1], axes[2]), what)
	near(sprite.self_modulate.a, part.alpha, what, 0.005)
	if "cell" in part:
		near(sprite.texture.get_width(), part.width, what)
		# Each cell of a strip always has the same texture, and no other cell has it.
		equal(_textures.get_or_add(part.cell, sprite.texture), sprite.texture, what)
		equal(_textures.values().count(sprite.texture), 1, what)
