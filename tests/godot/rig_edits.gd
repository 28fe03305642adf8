extends "rigging.gd"
## Each test edits a rig of the Actor and compiles it to its own name, for tests/engine/rigs.rs.

const ACTOR := "res://Actor.reanim.compiled"

var _rig: Node
var _player: AnimationPlayer
var _library: AnimationLibrary


func _ready() -> void:
	equal(ReanimEditor.make_rig(ACTOR, "res://%s.tscn" % name), OK)
	_rig = _open("res://%s.tscn" % name)
	_rig.output = "res://out/%s.reanim" % name
	_player = _rig.get_node("AnimationPlayer")
	_library = _player.get_animation_library("")


func test_key() -> void:
	_key(
		_clip(_rig, "walk"),
		"body:position",
		{0.1: Vector2(200, 100), 0.2: Vector2(7, 8), 0.3: Vector2(200, 100)}
	)
	equal(_compile(), OK)


func test_longer() -> void:
	_clip(_rig, "idle").length = 0.6
	equal(_compile(), OK)


func test_shorter() -> void:
	_clip(_rig, "walk").length = 0.2
	_library.remove_animation("idle")
	equal(_compile(), OK)


func test_names() -> void:
	_library.rename_animation("die", "fall")
	_library.add_animation("wave", _clip(_rig, "idle").duplicate())
	_rig.clip_order = PackedStringArray(["walk", "idle", "fall"])
	_rig.get_node("arm").name = "hand"
	_rig.move_child(_rig.get_node("cover"), 0)
	_add(_rig, _rig.get_node("cover").duplicate(), "cover2")
	_rig.get_node("anim_hat").z_index = 1
	for clip in _player.get_animation_list():
		for track in _clip(_rig, clip).get_track_count():
			var path := str(_clip(_rig, clip).track_get_path(track))
			_clip(_rig, clip).track_set_path(track, path.replace("arm:", "hand:"))
	equal(_compile(), OK)


func test_warnings() -> void:
	_key(_clip(_rig, "walk"), "arm:modulate", {0.0: Color.WHITE, 0.1: Color.WHITE, 0.2: Color.RED})
	_key(_clip(_rig, "die"), "body:z_index", {0.0: 5})
	_rig.get_node("cover").material = ShaderMaterial.new()
	equal(_compile(), OK)


func test_no_picture_is_shared() -> void:
	var cover: Sprite2D = _rig.get_node("cover")
	for step: Array in [["first", Color.RED], ["second", Color.RED], ["second", Color.BLUE]]:
		var image := Image.create_empty(2, 2, false, Image.FORMAT_RGBA8)
		image.fill(step[1])
		var patch := _rig.get_node_or_null("patch") as Sprite2D
		if not patch:
			patch = cover.duplicate()
			_add(_rig, patch, "patch")
		patch.texture = ImageTexture.create_from_image(image)
		_rig.output = "res://out/%s.reanim" % step[0]
		equal(_compile(), OK)
	var colours := []
	for file: String in ["patch", "patch_2"]:
		var path := ProjectSettings.globalize_path("res://reanim/%s.png" % file)
		colours.append(Image.load_from_file(path).get_pixel(0, 0))
	equal(colours, [Color.RED, Color.BLUE])


func test_nothing_is_lost() -> void:
	_rig.output = ACTOR
	var original := FileAccess.get_file_as_bytes(ACTOR)
	equal([_compile(), FileAccess.get_file_as_bytes(ACTOR)], [OK, original])
	for x in 2:
		_rig.get_node("cover").position.x = x
		equal(_compile(), OK)
	var compiled := FileAccess.get_file_as_bytes(ACTOR)
	check(compiled != original, "it has changed")
	_rig.get_node("cover").position.x = NAN
	equal([_compile(), FileAccess.get_file_as_bytes(ACTOR)], [ERR_INVALID_DATA, compiled])
	_rig.get_node("cover").position.x = 9
	_write(ACTOR, "someone else's")
	equal(
		[_compile(), FileAccess.get_file_as_string(ACTOR)], [ERR_ALREADY_EXISTS, "someone else's"]
	)
	equal(ReanimEditor.compile_rig(_rig.scene_file_path, true), OK)
	equal(
		FileAccess.get_file_as_string("res://.Actor.reanim.compiled.replaced-1"), "someone else's"
	)
	equal(
		[ReanimEditor.restore_original(_rig), FileAccess.get_file_as_bytes(ACTOR)], [OK, original]
	)
	equal(ReanimEditor.make_rig(ACTOR, _rig.scene_file_path), ERR_ALREADY_EXISTS)
	equal(ReanimEditor.make_rig("", "res://Actor.rig.tscn"), ERR_ALREADY_EXISTS)
	_rig.output = "res://../outside.reanim"
	equal(_compile(), ERR_INVALID_DATA)


func _compile() -> Error:
	_save(_rig, _rig.scene_file_path)
	return ReanimEditor.compile_rig(_rig.scene_file_path)
