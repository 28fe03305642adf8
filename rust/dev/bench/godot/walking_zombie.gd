extends Reanim

var _steps := 0


func _ready() -> void:
	look = ["basic", "conehead", "buckethead"].pick_random()
	add_event("walk", 0.25, "step")
	event.connect(func(_name: StringName) -> void: _steps += 1)


func _process(_delta: float) -> void:
	position += take_ground_motion()
