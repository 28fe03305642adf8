@tool
extends RefCounted
## Gives a graph its time, and puts what comes out on the character.
##
## While one imported clip has all the weight, the graph *rests*: the character plays that clip by
## itself, and nothing runs here until the next trigger or end, or until an input changes.

const Context := preload("context.gd")
const Runner := preload("runner.gd")
const Poser := preload("poser.gd")
const TrackKeys := preload("track_keys.gd")
const SharedTime := preload("../time/shared_time.gd")

var context: Context
var runner: Runner
## Null until the graph enters a tree, and while its animated scene is missing.
var poser: Poser

var _root: ReanimBehavior
## The root again. It is one of the two, as is the character, unless that is a plain Node.
var _root_2d: Node2D
var _root_3d: Node3D
var _character_2d: Node2D
var _character_3d: Node3D
var _time := SharedTime.instance
## The shared time that the graph has reached.
var _since := 0.0
## In the tree, and not paused or manual.
var _is_running := false
## The graph's own, times the character's.
var _speed := 1.0
var _is_resting := false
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


## `posed` is the character or, in the editor, its twin.
func start_posing(posed: Node) -> void:
	_character_2d = posed as Node2D
	_character_3d = posed as Node3D
	_time.run_with(_root)
	poser = Poser.new(context, posed)
	if poser.reanim:
		poser.reanim.get_runtime().playback.graph_disturbed.connect(_root.update_time)
	runner.before_change()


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


## Moves on to the present. It is called once a frame, unless the graph rests.
func tick() -> void:
	var delta := _time.now - _since
	_since = _time.now
	advance(delta, true)


## `delta` is in seconds, before any speed.
func advance(delta: float, may_rest: bool) -> void:
	if _is_resting:
		wake()
	if context.matches_speed or not runner.steady_seconds:
		_read_scale()
	delta *= _speed
	if context.coasted + delta < runner.steady_seconds:
		context.coasted += delta
		if poser and not (may_rest and poser.reanim and _try_to_rest()):
			poser.pose_again(runner.weights)
		return
	var raised := runner.advance(delta)
	if poser and not (may_rest and poser.reanim and runner.steady_seconds and _try_to_rest()):
		poser.pose(runner.weights)
	if context.yaw != _yaw and _character_3d and not Engine.is_editor_hint():
		_character_3d.rotate_y(context.yaw - _yaw)
		_yaw = context.yaw
	if context.passed_keys:
		_run_keys()
	announce()
	for each in raised:
		_root.event.emit(each)


func before_change() -> void:
	if runner.steady_seconds:
		wake()
	runner.before_change()


## Ends a rest, and moves on to the present.
func wake(may_rest := false) -> void:
	if _is_resting:
		_is_resting = false
		_time.cancel_alarm(get_instance_id(), _alarm)
		_root.set_process_internal(_is_running)
		var delta := _time.now - _since
		_since = _time.now
		if is_instance_valid(poser.reanim):
			advance(delta, may_rest)


## Tells of the state that the graph is in, if it is new, and puts on its look.
func announce() -> void:
	if context.look != null and poser and poser.reanim:
		poser.reanim.look = context.look
		context.look = null
	if _announced_state != runner.machine.state:
		_announced_state = runner.machine.state
		_root.state_changed.emit(_root.state)


## In the animated scene's units.
func take_ground() -> Vector3:
	if not context.gives_ground:
		before_change()
		context.gives_ground = true
	if _is_resting:
		# The alarm has seen to it that no trigger or end lies between.
		context.coasted += (_time.now - _since) * _speed
		_since = _time.now
		if context.matches_speed:
			_read_scale()
	return runner.take_ground()


## Called by the shared time.
func _on_alarm() -> void:
	if is_instance_valid(_root):
		wake(true)


func _try_to_rest() -> bool:
	# Nothing tells of a change of scale, so take_ground() must be there to look.
	var is_blind := context.matches_speed and not context.gives_ground
	_is_resting = not is_blind and poser.hand_over(runner.weights, _speed)
	if _is_resting:
		_root.set_process_internal(false)
		var left := runner.steady_seconds - context.coasted
		_alarm = _time.set_alarm(self, left / _speed if _speed else INF)
	return _is_resting


func _read_scale() -> void:
	var scale := _root_2d.scale.x if _root_2d else _root_3d.scale.x
	if _character_2d:
		scale *= _character_2d.scale.x
	elif _character_3d:
		scale *= _character_3d.scale.x
	scale = maxf(absf(scale), 1e-6)
	# Turning a 3D node changes the last digits of its scale.
	if not is_equal_approx(scale, context.scale):
		before_change()
		context.scale = scale


func _run_keys() -> void:
	var keys := context.passed_keys
	context.passed_keys = []
	if poser and not Engine.is_editor_hint():
		for key in keys:
			TrackKeys.run.callv([poser.player] + key)
