extends "../page.gd"

const LANE := 1250.0

@export var seed_picture: Texture2D

var _bites := 0

@onready var _robot: Reanim = $Robot


func _ready() -> void:
	add_button("Shoot", _shoot)
	add_button("Walk", _robot.play.bind("walk", 0.2))
	add_button("Run", _robot.play.bind("run", 0.2))
	add_button("Eat", _robot.eat)
	add_button("Damage", _robot.damage)
	add_button("Chill", _chill)
	add_button("Fall", _robot.play.bind("death", 0.2, 0, Reanim.Mode.HOLD))
	add_button("Rewind", func() -> void: _robot.fps = -absf(_robot.fps))
	add_slider("Walk at", 10, 200, 46, _walk_at)
	var bites := add_label("")
	_robot.bit.connect(_count_bite.bind(bites))
	$Popper.fired.connect(_launch_seed)
	$Timer.timeout.connect(_shoot)
	_robot.attach($Robot/Firefly, "head")
	# Seeds pass behind the near arm and in front of the rest.
	_robot.set_layers_z_index("*_near*", 1)


func _process(_delta: float) -> void:
	_robot.position.x = wrapf(_robot.position.x, 600, LANE)


func summary() -> String:
	return "the robot has walked %.1f pixels" % (900 - _robot.position.x)


func _count_bite(label: Label) -> void:
	_bites += 1
	label.text = "Bites: %d" % _bites


func _shoot() -> void:
	$Popper.shoot()
	$Trio.shoot()


func _walk_at(speed: float) -> void:
	var phase := _robot.phase
	_robot.play("walk", 0, _robot.fps_for_speed("walk", speed))
	_robot.phase = phase


func _chill() -> void:
	var chilled := _robot.tint == Color.WHITE
	_robot.tint = Color8(110, 150, 255) if chilled else Color.WHITE
	_robot.fps *= 0.5 if chilled else 2.0


func _launch_seed(from: Vector2) -> void:
	var pea := Sprite2D.new()
	pea.texture = seed_picture
	pea.scale = $Popper.scale
	add_child(pea)
	pea.global_position = from + Vector2(130, 55)
	var flight := pea.create_tween()
	flight.tween_property(pea, "position:x", _robot.position.x, 0.4)
	flight.tween_callback(pea.hide)
	flight.tween_property(_robot, "flash", Color.BLACK, 0.25).from(Color(0.7, 0.7, 0.7))
	flight.tween_callback(pea.queue_free)
