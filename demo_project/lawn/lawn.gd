extends Control
## A small lane-defence game: spend light on plants, and let no robot cross the garden.

signal left
signal restarted

const FIELD := Rect2(112, 216, 936, 416)
const CELL := 104
const LANE_ORDER: Array[int] = [1, 2, 0, 3, 2, 1, 3, 0]

## A letter for each tick of WaveTimer: r is a robot, f one with a funnel, and c a crowd.
@export var waves: String
@export var light := 0

var _tick := 0
var _sent := 0

@onready var _lanes := $Lanes.get_children()
@onready var _packets: ButtonGroup = $Packets/Popper.button_group


func _ready() -> void:
	for index in 60:
		$Parade.add(Transform2D(0, Vector2(index * 210, 0)), "walk", randf(), 0, "funnel")


func _process(_delta: float) -> void:
	$Light.text = str(light)
	for packet: LawnPacket in _packets.get_buttons():
		packet.disabled = packet.cost > light
	if _lanes.any(func(lane: LawnLane) -> bool: return lane.has_enemy(0, FIELD.position.x / 2)):
		_end("The robots got in")
		_set_paused(true)
	elif _tick >= waves.length() and not _lanes.any(func(lane): return lane.has_enemy(0, 9999)):
		_end("The garden is safe!")


func _gui_input(event: InputEvent) -> void:
	var packet: LawnPacket = _packets.get_pressed_button()
	if not (packet and event is InputEventMouseButton and FIELD.has_point(event.position)):
		return
	var cell := Vector2i((event.position - FIELD.position) / CELL)
	var x := FIELD.position.x + (cell.x + 0.5) * CELL
	if event.button_index == MOUSE_BUTTON_LEFT and event.pressed and not _lanes[cell.y].plant_at(x):
		_lanes[cell.y].add_plant(packet.plant.instantiate(), x)
		light -= packet.cost
		packet.button_pressed = false
		$Hint.hide()


func _exit_tree() -> void:
	_set_paused(false)
	_set_fast(false)


func _earn(amount: int) -> void:
	light += amount


func _send_wave() -> void:
	var letter := waves.substr(_tick, 1)
	_tick += 1
	$Progress.value = 100.0 * _tick / waves.length()
	if letter == "c":
		get_tree().call_group("dry_lanes", "add_crowd")
	elif letter in ["r", "f"]:
		_lanes[LANE_ORDER[_sent % LANE_ORDER.size()]].add_robot(letter == "f")
		_sent += 1


func _end(words: String) -> void:
	$Ending/Words.text = words
	$Ending.show()
	$Buttons/Pause.disabled = true


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused


func _set_fast(fast: bool) -> void:
	Engine.time_scale = 2.0 if fast else 1.0
