@tool
@abstract
extends RefCounted
## The position in a clip, and what a step from there passes: events, the clip's ends, and ground.
##
## It counts in *cycles*, one cycle being one pass through the clip. The *phase* is the position in
## the current cycle. running_clock.gd adds seconds, and playback.gd adds the nodes.

const Data := preload("../data.gd")
const Clip := preload("../clip.gd")
## In cycles. Allows for rounding, so that ten steps of 0.1 reach the end.
const ROUNDING := 1e-9
## A longer step gives signals only for this many of its cycles, so that no rate stalls a frame.
const MOST_CYCLES_A_STEP := 1000
## In a long step, the character is posed for the signals of only this many last cycles.
const POSED_CYCLES := 3

## Null until something is played.
var clip: Clip
var loops := false
## Whether a clip that does not loop has reached an end.
var is_done := false

var _root: Reanim
var _data: Data
## From 0 to 1, as of the latest step.
var _phase := 0.0
var _first_frame := 0.0
var _last_frame := 0.0
## From phase to frames. One more than the clip's intervals if its last frame is shown in full.
var _frames_a_cycle := 0.0
## The clip, or a copy of its events together with those that were added to this instance.
var _event_source: Clip
var _added_events: Dictionary[StringName, Clip]
var _next_event := 0
## The phase of the next event, or 1.
var _next_stop := 1.0
## This plus the ground's x at the current frame is the distance that take_ground() will return.
var _ground_offset := 0.0
## Goes up at each seek or change of clip. A step compares it to notice that a signal's handler has
## interrupted it.
var _jump_count := 0

## Called just before a signal, so that its handler sees the pose of that moment.
@abstract func _pose_for_signal(emitted: Signal) -> void

## Called at the end of a clip that does not loop.
@abstract func _finish() -> void

## Called after the signal for an end or a loop. `cycles` is what was left of the step.
@abstract func _after_end(cycles: float) -> void


func get_root() -> Reanim:
	return _root


func _frame_at(phase: float) -> float:
	return minf(_first_frame + phase * _frames_a_cycle, _last_frame)


func _begin(next: Clip, phase: float, looping: bool, has_full_last_frame: bool) -> void:
	_ground_offset += _data.ground_at(_frame_at(_phase)) if clip else 0.0
	clip = next
	loops = looping
	is_done = false
	_phase = phase
	_first_frame = clip.first
	_last_frame = clip.last
	_frames_a_cycle = _last_frame - _first_frame + int(has_full_last_frame)
	_ground_offset -= _data.ground_at(_frame_at(phase))
	_event_source = _added_events.get(clip.name, clip)
	_set_next_event(_event_source.event_phases.bsearch(phase))
	_jump_count += 1


## Seeks to `phase`, without events or ground motion.
func _jump(phase: float) -> void:
	_begin(clip, phase, loops, _frames_a_cycle == clip.count())


func _insert_event(to: Clip, phase: float, event: StringName) -> void:
	var known: Clip = _added_events.get(to.name, to)
	for index in range(known.event_phases.bsearch(phase), known.event_phases.bsearch(phase, false)):
		if known.event_names[index] == event:
			return
	var events := Clip.new()
	events.event_phases = known.event_phases.duplicate()
	events.event_names = known.event_names.duplicate()
	var index := events.event_phases.bsearch(phase, false)
	events.event_phases.insert(index, phase)
	events.event_names.insert(index, event)
	_added_events[to.name] = events
	if clip and clip.name == to.name:
		_event_source = events
		_set_next_event(_next_event + int(index < _next_event or phase < _phase))


## Advances by `cycles`, which is negative in reverse, and emits the signals on the way.
func _travel(cycles: float) -> void:
	var target := _phase + (_skip_cycles(cycles) if loops and absf(cycles) > 2 else cycles)
	var jumps := _jump_count
	while cycles > 0 and target >= _next_stop - ROUNDING and not is_done and jumps == _jump_count:
		_move_to(_next_stop)
		if jumps != _jump_count:
			return
		if _next_event < _event_source.event_phases.size():
			_set_next_event(_next_event + 1)
			if target < POSED_CYCLES:
				_pose_for_signal(_root.event)
			var at := _phase
			_root.event.emit(StringName(_event_source.event_names[_next_event - 1]))
			# The handler may have called advance().
			target += _phase - at
		else:
			_reach_end(1, target < POSED_CYCLES)
			if jumps == _jump_count:
				_after_end(target - 1)
			target += _phase - 1
	var start := -ROUNDING if loops else ROUNDING
	while cycles < 0 and target <= start and not is_done and jumps == _jump_count:
		_move_to(0)
		target += 1
		if jumps == _jump_count:
			_reach_end(-1, target > -POSED_CYCLES)
		if jumps == _jump_count:
			_after_end(1 - target)
	if not is_done and jumps == _jump_count:
		_move_to(clampf(target, 0, 1))
		if cycles < 0:
			_set_next_event(_event_source.event_phases.bsearch(_phase))


## Moves within the current cycle. The caller ensures that no event lies between.
func _move_to(phase: float) -> void:
	_phase = phase


## Passes the whole cycles that give no signal, and returns what is left of the step.
func _skip_cycles(cycles: float) -> float:
	var skipped := maxf(floorf(absf(cycles)) - (MOST_CYCLES_A_STEP if _has_listeners() else 1), 0)
	_ground_offset += signf(cycles) * skipped * _data.stride(clip)
	return cycles - signf(cycles) * skipped


## Whether passing a whole cycle would emit or start anything.
func _has_listeners() -> bool:
	return _event_source.event_phases or _root.looped.has_connections() or _needs_every_loop()


## Whether something other than a signal's handler, such as the queue, needs every loop.
func _needs_every_loop() -> bool:
	return false


func _reach_end(direction: int, is_posed: bool) -> void:
	if loops:
		_phase = 1 - _phase
		_ground_offset += direction * _data.stride(clip)
		_set_next_event(0 if direction > 0 else _event_source.event_phases.bsearch(1))
		if is_posed:
			_pose_for_signal(_root.looped)
		_root.looped.emit(clip.name)
	else:
		is_done = true
		_finish()


## Makes the event with this index the next one to pass.
func _set_next_event(event: int) -> void:
	_next_event = event
	_next_stop = (
		_event_source.event_phases[event] if event < _event_source.event_phases.size() else 1.0
	)
