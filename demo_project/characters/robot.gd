extends Reanim
## Walks without sliding, eats, and loses its funnel and then its arm.

signal bit

var _hits := 0


func _ready() -> void:
	set_layers_visible("hat_pot", false)
	add_event("eat", 0.31, "bite")
	add_event("eat", 0.81, "bite")
	event.connect(bit.emit.unbind(1))
	play("walk")


func _process(_delta: float) -> void:
	position += take_ground_motion()


func eat() -> void:
	play("eat", 0.2)


func damage() -> void:
	_hits += 1
	if _hits < 3:
		set_picture("hat_funnel", "ROBOT_FUNNEL%d" % (_hits + 1))
	else:
		for layer: String in ["hat_funnel", "arm_near_lower", "hand_near"]:
			set_layers_visible(layer, false)
		set_picture("arm_near_upper", "ROBOT_ARM_NEAR_UPPER2")
