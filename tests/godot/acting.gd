extends "case.gd"
## For cases with the Actor of tests/engine/scripting.rs. They run at 50 frames a second.

const ACTOR := "res://Actor.reanim.compiled"

var _heard := []


func _actor(manual := true) -> Reanim:
	var actor: Reanim = spawn(ACTOR)
	actor.manual = manual
	_heard.clear()
	_listen_to(actor)
	return actor


func _unborn() -> Reanim:
	return load(ACTOR).instantiate()


func _listen_to(actor: Reanim) -> void:
	actor.event.connect(func(event: String) -> void: _heard.append(event))
	actor.looped.connect(func(clip: String) -> void: _heard.append("looped " + clip))
	actor.finished.connect(func(clip: String) -> void: _heard.append("finished " + clip))


func _x(actor: Reanim) -> float:
	return actor.layer_transform("body").origin.x


func _player(actor: Reanim) -> AnimationPlayer:
	return actor.get_node("AnimationPlayer")


func _is_baked(actor: Reanim) -> bool:
	return actor.has_node("Mesh")


## By duplicate(), and through a file.
func _copies(actor: Reanim) -> Array[Reanim]:
	var duplicated: Reanim = actor.duplicate()
	for node in actor.find_children("*", "", true, false):
		# Internal nodes are never saved.
		if not node.owner and node in node.get_parent().get_children():
			node.owner = actor
	var scene := PackedScene.new()
	equal(scene.pack(actor), OK)
	equal(ResourceSaver.save(scene, "user://saved.tscn"), OK)
	scene = ResourceLoader.load("user://saved.tscn", "", ResourceLoader.CACHE_MODE_IGNORE)
	return [duplicated, scene.instantiate()]


func _square(side: int, colour: Color) -> Texture2D:
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGB8)
	image.fill(colour)
	return ImageTexture.create_from_image(image)


func _sprite(at: Vector2, colour := Color.WHITE) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = _square(20, colour)
	sprite.position = at
	return sprite


## Around all that is drawn, on a black screen.
func _lit() -> Rect2i:
	var image := await screenshot("")
	image.convert(Image.FORMAT_RGBA8)
	var bytes := image.get_data().to_int32_array()
	var lit := Rect2i()
	var black := bytes[-1]
	for y in image.get_height():
		var row := bytes.slice(y * image.get_width(), (y + 1) * image.get_width())
		if row.count(black) < row.size():
			for x in row.size():
				if row[x] != black:
					lit = lit.merge(Rect2i(x, y, 1, 1)) if lit else Rect2i(x, y, 1, 1)
	return lit
