extends Node2D
## A main scene's script, so that it also runs in an exported game.

var _shots := []
var _bites := []


func _ready() -> void:
	var shooter: Reanim = get_child(0)
	var three: Reanim = get_child(1)
	var walker: Reanim = get_child(2)
	shooter.fired.connect(_shots.append)
	three.fired.connect(_shots.append)
	walker.bit.connect(_bites.append.bind(true))
	var start := walker.position
	await _wait(0.7)
	shooter.shoot()
	three.shoot()
	await _wait(3)
	_check(_shots.size() == 4, "one pea a head")
	for head: Reanim in [shooter.head] + three.heads:
		var body: Reanim = head.get_parent().get_parent()
		_check(head.current_clip.begins_with("head_idle"), "the head idles again")
		_check(absf(head.phase - body.phase) < 0.001, "in step")
	_check(walker.position.x < start.x - 10 and walker.position.y == start.y, "walks left")

	walker.eat()
	start = walker.position
	for hit in 3:
		walker.damage()
	await walker.looped
	_check(_bites.size() == 2 and walker.position.distance_to(start) < 3, "bites twice on the spot")
	print("characters work")
	get_tree().quit()


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func _check(condition: bool, what: String) -> void:
	if not condition:
		push_error(what)
