extends Node
## Shows the game or the gallery. With no display, or after `-- --tour`, it visits both and quits.

@export var game: PackedScene
@export var gallery: PackedScene

var _screen: Node


func _ready() -> void:
	_open(game)
	if "--tour" in OS.get_cmdline_user_args():
		_tour(3.0)
	elif DisplayServer.get_name() == "headless":
		_tour(0.5)


func _open(scene: PackedScene) -> void:
	if _screen:
		remove_child(_screen)
		_screen.queue_free()
	_screen = scene.instantiate()
	_screen.left.connect(_open.bind(gallery if scene == game else game), CONNECT_DEFERRED)
	if scene == game:
		_screen.restarted.connect(_open.bind(game), CONNECT_DEFERRED)
	add_child(_screen)


func _tour(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	print("%s: %d light to spend" % [_screen.name, _screen.light])
	_open(gallery)
	await _screen.tour(seconds)
	print("The tour is over.")
	get_tree().quit()
