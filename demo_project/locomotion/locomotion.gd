extends "../page.gd"
## The game's half: it decides where the walker goes, and tells the graph.

const SPEEDS := {"Walk": 82.0, "Run": 300.0, "Sneak": 50.0, "Sprint": 500.0}
const TILE := 200.0

var _gait: TabBar
var _holds := false
var _speed := 0.0
var _heading := Vector2.UP
var _circles := true

@onready var _walker: ReanimBehavior = %World/Walker
@onready var _body: Node3D = %World/Walker


func _ready() -> void:
	_gait = add_choice("Gait", SPEEDS.keys(), _change_gait)
	add_button("Jump", _walker.send.bind("jump"))
	add_button("Lantern", func() -> void: _holds = not _holds)
	add_label("Arrow keys or a stick move, and Space jumps.")


func _process(delta: float) -> void:
	var stick := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_circles = _circles and not stick
	if _circles:
		stick = _heading.rotated(delta / 2)
	if Input.is_action_just_pressed("ui_accept"):
		_walker.send("jump")
	_walker.send("move_start" if stick else "move_stop")
	_heading = stick.normalized() if stick else _heading
	_speed = move_toward(_speed, SPEEDS[chosen_in(_gait)] * stick.length(), 900 * delta)

	# Only a sprint faces where it goes.
	var facing := _heading.angle_to(Vector2.UP) if chosen_in(_gait) == "Sprint" else PI
	_body.rotation.y = rotate_toward(_body.rotation.y, facing, 10 * delta)
	_walker.set_variable("direction", (Vector2.UP.angle_to(_heading) + _body.rotation.y) / TAU)
	_walker.set_variable("speed", _speed)
	var holding: float = _walker.get_variable("holding")
	_walker.set_variable("holding", move_toward(holding, float(_holds), 5 * delta))
	_body.position += Vector3(_heading.x, 0, _heading.y) * _speed * delta
	%World/Camera.position = _body.position + Vector3(0, 230, 330)
	%World/Floor.position = _body.position.snappedf(TILE)


func summary() -> String:
	return "the walker is %s on %d clips" % [_walker.state, _walker.get_weights().size()]


func _change_gait() -> void:
	_walker.set_variable("sprints", chosen_in(_gait) == "Sprint")
	_walker.set_variable("sneaks", chosen_in(_gait) == "Sneak")
