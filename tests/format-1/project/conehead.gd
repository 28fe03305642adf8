# conehead.gd
extends Reanim

signal bit

var _hits := 0


func _ready() -> void:
	look = "conehead"
	add_event("eat", 0.14, "bite")
	add_event("eat", 0.68, "bite")
	event.connect(bit.emit.unbind(1))
	play("walk")


func _process(_delta: float) -> void:
	position += take_ground_motion()


func eat() -> void:
	play("eat", 0.2, 36)


func damage() -> void:
	_hits += 1
	if _hits < 3:
		set_picture("anim_cone", "ZOMBIE_CONE%d" % (_hits + 1))
	else:
		look = "basic"
		set_layers_visible("Zombie_outerarm_lower", false)
		set_layers_visible("Zombie_outerarm_hand", false)
		set_picture("Zombie_outerarm_upper", "ZOMBIE_OUTERARM_UPPER2")
