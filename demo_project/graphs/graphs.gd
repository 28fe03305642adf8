extends "../page.gd"

var _peas := 0


func _ready() -> void:
	add_slider("Speed", 0, 300, 80, _set_speed)
	for event: String in ["eat", "die", "go_on"]:
		add_button(event.capitalize(), $Robot.send.bind(event))
	add_button("Shoot", $Popper.send.bind("shoot"))
	$Popper.event.connect(func(_name: StringName) -> void: _peas += 1)
	$Robot.character.look = "pot"
	_set_speed(80)


func _process(_delta: float) -> void:
	$Robot.position += $Robot.take_ground_motion()
	$Robot.position.x = wrapf($Robot.position.x, 600, 1250)


func summary() -> String:
	return "the robot is %s, and %d peas were shot" % [$Robot.state, _peas]


func _set_speed(speed: float) -> void:
	$Robot.set_variable("speed", speed)
