extends "horde.gd"

var _zombies: Array[Reanim]
var _steps := 0


func _process(_delta: float) -> void:
	for zombie in _zombies:
		zombie.position += zombie.take_ground_motion()


func _clear() -> void:
	_zombies.clear()
	super()


func _start(character: Node) -> void:
	var zombie: Reanim = character
	zombie.look = ["basic", "conehead", "buckethead"].pick_random()
	zombie.add_event("walk", 0.25, "step")
	zombie.add_event("walk", 0.75, "step")
	zombie.event.connect(func(_name: StringName) -> void: _steps += 1)
	zombie.play("walk")
	zombie.phase = randf()
	_zombies.append(zombie)
