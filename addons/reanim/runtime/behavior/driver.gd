@tool
extends RefCounted
## Gives a graph its time, and applies its pose, looks and signals.
##
## While one imported clip has all the weight, the graph *rests*: the character plays that clip by
## itself, and nothing runs here until the next trigger or end, or until an input changes.

const Context := preload("context.gd")
const Runner := preload("runner.gd")
const Poser := preload("poser.gd")
const TrackKeys := preload("track_keys.gd")
const SharedTime := preload("../time/shared_time.gd")
## In seconds. A rest is counted up to this much before the next trigger or end.
const REST_MARGIN := 1e-7

var context: Context
var runner: Runner
## Null until the graph enters a tree, and while its animated scene is missing.
var poser: Poser

var _root: ReanimBehavior
## The root and the character, each cast to Node2D and to Node3D. The cast that fails is null.
var _root_2d: Node2D
var _root_3d: Node3D
var _character_2d: Node2D
var _character_3d: Node3D
var _time := SharedTime.instance
## The shared time that the graph has reached.
var _since := 0.0
## In the tree, and not paused or manual.
var _is_running := false
## The graph's speed, times the character's.
var _speed := 1.0
var _is_resting := false
## The graph's seconds that a rest has run past its trigger or end. The next step covers them.
var _overdue := 0.0
var _alarm := SharedTime.NO_ALARM
var _announced_state: int
var _yaw := 0.0


func _init(root: ReanimBehavior, shared: Context) -> void:
	_root = root
	_root_2d = root as Node as Node2D
	_root_3d = root as Node as Node3D
	context = shared
	runner = Runner.new(context)
	_announced_state = runner.machine.state


## `posed` is the character or, in the editor, its copy; see stand_in.gd.
func start_posing(posed: Node) -> void:
	_character_2d = posed as Node2D
	_character_3d = posed as Node3D
	_time.run_with(_root)
	poser = Poser.new(context, posed)
	if poser.reanim:
		poser.reanim.get_runtime().playback.graph_must_wake.connect(_root.update_time)
	runner.stop_coasting()


## After a pause, or a change of `manual` or of either speed.
func set_conditions(is_running: bool, speed: float) -> void:
	wake()
	var reanim := poser.reanim if poser and is_instance_valid(poser.reanim) else null
	if not _is_running:
		_since = _time.now
	_is_running = is_running and poser != null
	_speed = speed * (maxf(reanim.speed, 0) if reanim else 1.0)
	_root.set_process_internal(_is_running)
	if reanim:
		reanim.get_runtime().set_graph_speed(speed)


## Advances to the current time. It is called once a frame, unless the graph rests.
func tick() -> void:
	var delta := _time.now - _since
	_since = _time.now
	advance(delta, true)


## `delta` is in seconds, not yet multiplied by any speed.
func advance(delta: float, may_rest: bool) -> void:
	if _is_resting:
		wake()
	if context.matches_speed or not runner.steady_seconds:
		_read_scale()
	delta = delta * _speed + _overdue
	_overdue = 0
	if poser and not is_instance_valid(poser.player):
		poser = null
	if context.coasted + delta < runner.steady_seconds:
		context.coasted += delta
		if poser and not (may_rest and poser.reanim and _try_to_rest()):
			poser.pose_again(runner.weights)
		return
	var raised := runner.advance(delta)
	if poser and not (may_rest and poser.reanim and runner.steady_seconds and _try_to_rest()):
		poser.pose(runner.weights)
	if context.yaw != _yaw and poser and _character_3d and not Engine.is_editor_hint():
		_character_3d.rotate_y(context.yaw - _yaw)
		_yaw = context.yaw
	if context.passed_keys:
		_run_keys()
	announce()
	for each in raised:
		_root.event.emit(each)


## Call it before any input changes. It emits no signal.
func stop_coasting() -> void:
	if _is_resting:
		wake()
	runner.stop_coasting()


## Ends a rest, and shows the present pose. It emits no signal, as a pause or an exit may call it.
func wake() -> void:
	if _is_resting:
		_end_rest()
		if is_instance_valid(poser.player):
			poser.pose_again(runner.weights)


## For a graph that is about to be freed. Its character may live on.
func before_free() -> void:
	if poser and is_instance_valid(poser.reanim):
		poser.reanim.get_runtime().set_graph_speed(1)


## Applies the looks of newly entered states, and emits state_changed if the main state is new.
func announce() -> void:
	if context.looks and poser and is_instance_valid(poser.reanim):
		for look: String in context.looks:
			poser.reanim.look = _combine_looks(poser.reanim.look, look)
		context.looks.clear()
	if _announced_state != runner.machine.state:
		_announced_state = runner.machine.state
		_root.state_changed.emit(_root.state)


## The distance covered since the last call, in the animated scene's units.
func take_ground() -> Vector3:
	if not context.gives_ground:
		stop_coasting()
		context.gives_ground = true
	if _is_resting:
		_coast_to_present()
		if context.matches_speed:
			_read_scale()
	return runner.take_ground()


## Called by SharedTime when a rest reaches its trigger or end.
func on_alarm() -> void:
	if is_instance_valid(_root):
		_end_rest()
		advance(0, true)


## A `look` that starts with "+" is added to `current`. Any other replaces it.
static func _combine_looks(current: String, look: String) -> String:
	if not look.begins_with("+"):
		return look
	var names := PackedStringArray()
	for name in (current + "," + look.trim_prefix("+")).split(",", false):
		names.erase(name.strip_edges())
		names.append(name.strip_edges())
	return ", ".join(names)


func _end_rest() -> void:
	_is_resting = false
	_time.cancel_alarm(get_instance_id(), _alarm)
	_root.set_process_internal(_is_running)
	_coast_to_present()


## Stops short of the next trigger or end, which only a full step may pass.
func _coast_to_present() -> void:
	var reached := context.coasted + (_time.now - _since) * _speed
	_since = _time.now
	context.coasted = clampf(runner.steady_seconds - REST_MARGIN, context.coasted, reached)
	_overdue += reached - context.coasted


func _try_to_rest() -> bool:
	# A change of scale has no signal. During a rest, only take_ground() polls for it.
	var would_miss_a_scale := context.matches_speed and not context.gives_ground
	_is_resting = not would_miss_a_scale and poser.hand_over(runner.weights, _speed)
	if _is_resting:
		_root.set_process_internal(false)
		var left := runner.steady_seconds - context.coasted
		_alarm = _time.set_alarm(self, left / _speed if _speed else INF)
	return _is_resting


func _read_scale() -> void:
	var scale := _root_2d.scale.x if _root_2d else _root_3d.scale.x
	if is_instance_valid(_character_2d):
		scale *= _character_2d.scale.x
	elif is_instance_valid(_character_3d):
		scale *= _character_3d.scale.x
	scale = maxf(absf(scale), 1e-6)
	# Turning a 3D node changes the last digits of its scale.
	if not is_equal_approx(scale, context.scale):
		stop_coasting()
		context.scale = scale


func _run_keys() -> void:
	var keys := context.passed_keys
	context.passed_keys = []
	for key in keys:
		if poser and is_instance_valid(poser.player) and not Engine.is_editor_hint():
			TrackKeys.run.callv([poser.player] + key)
