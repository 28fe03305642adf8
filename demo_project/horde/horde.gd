extends "../page.gd"

const LOOKS: Array[StringName] = [&"plain", &"pot", &"funnel"]
const SIZE := Vector2(0.35, 0.35)

@export var sprites: PackedScene
@export var baked: PackedScene

var _lawn: Node2D
var _count: HSlider
var _layout: TabBar
var _status: Label
var _milliseconds := 16.0


func _ready() -> void:
	_layout = add_choice("Layout", ["Baked", "Sprites", "Crowd"], _fill)
	_count = add_slider("Count", 10, 10000, 300, _fill_soon.unbind(1))
	_count.exp_edit = true
	_status = add_label("")
	$Delay.timeout.connect(_fill)
	_fill()


func _process(delta: float) -> void:
	_milliseconds = lerpf(_milliseconds, delta * 1000, 0.1)
	var calls := Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	_status.text = (
		"%d robots, %.1f ms a frame, %d draw calls" % [_count.value, _milliseconds, calls]
	)


func summary() -> String:
	return "%d robots walk" % _lawn.get_child_count()


func _fill_soon() -> void:
	$Delay.start()


func _fill() -> void:
	if _lawn:
		_lawn.queue_free()
	var crowd := ReanimCrowd.new() if chosen_in(_layout) == "Crowd" else null
	_lawn = crowd if crowd else Node2D.new()
	_lawn.y_sort_enabled = true
	add_child(_lawn)
	if crowd:
		crowd.character = baked
		crowd.y_order = true
	for index in int(_count.value):
		var place := Transform2D(0, SIZE, 0, Vector2(randf_range(20, 1130), randf_range(120, 610)))
		if crowd:
			crowd.add(place, "walk", randf(), 0, LOOKS.pick_random())
			continue
		var robot: Reanim = (baked if chosen_in(_layout) == "Baked" else sprites).instantiate()
		robot.transform = place
		robot.look = LOOKS.pick_random()
		_lawn.add_child(robot)
		robot.play("walk")
		robot.phase = randf()
