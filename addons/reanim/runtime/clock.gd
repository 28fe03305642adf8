@tool
extends RefCounted
## Where a clip is, and what it passes on the way: events, its ends, and ground.

const Data := preload("data.gd")
const Clip := preload("clip.gd")
## Ten steps of a tenth must reach the end.
const ROUNDING := 1e-9

var clip: Clip
var phase := 0.0
var loops := false
var is_done := false

var _root: Reanim
var _data: Data
## From phase to frames. More than the clip's intervals if its last frame is held.
var _frames_a_cycle := 0.0
var _event_phases: PackedFloat64Array
var _event_names: PackedStringArray
var _added_events: Dictionary[Clip, Clip]
var _next_event := 0
## The phase of the next event, or 1.
var _next_stop := 1.0
## Added to the ground's place at this frame, it gives the travel not yet taken.
var _ground_offset := 0.0
## Counts jumps, which a signal's handler may make in the middle of a step.
var _jumps := 0


func _init(root: Reanim, data: Data) -> void:
	_root = root
	_data = data


func frame() -> float:
	return (
		minf(clip.first + phase * _frames_a_cycle, clip.last) if clip else float(_data.frame_count)
	)


func add_event(to: Clip, at: float, event: StringName) -> void:
	var known: Clip = _added_events.get(to, to)
	var events := Clip.new()
	events.event_phases = known.event_phases.duplicate()
	events.event_names = known.event_names.duplicate()
	var index := events.event_phases.bsearch(at, false)
	events.event_phases.insert(index, at)
	events.event_names.insert(index, event)
	_added_events[to] = events
	if to == clip:
		var is_behind := index < _next_event or at < phase
		_load_events()
		_aim_at(_next_event + int(is_behind))


func take_ground() -> float:
	var travel := _ground_offset + _data.ground_at(frame()) if clip else 0.0
	_ground_offset -= travel
	return travel


func _begin(next: Clip, at: float, looping: bool, holds_last_frame: bool) -> void:
	var untaken := take_ground()
	clip = next
	phase = at
	loops = looping
	is_done = false
	_frames_a_cycle = clip.count() - int(not holds_last_frame)
	_ground_offset = untaken - _data.ground_at(frame())
	_load_events()
	_aim_at(_event_phases.bsearch(phase))
	_jumps += 1


## Passes no event and no ground.
func _jump(to: float) -> void:
	_begin(clip, to, loops, _frames_a_cycle == clip.count())


## Moves by a number of cycles.
func _travel(step: float) -> void:
	var target := phase + step
	var jumps := _jumps
	while step > 0 and target >= _next_stop - ROUNDING and not is_done:
		phase = _next_stop
		if _next_event < _event_phases.size():
			_aim_at(_next_event + 1)
			_reach_event(_event_names[_next_event - 1])
		else:
			target -= 1
			_reach_end(1)
		if jumps != _jumps:
			return
	while step < 0 and target <= (-ROUNDING if loops else ROUNDING) and not is_done:
		phase = 0
		target += 1
		_reach_end(-1)
		if jumps != _jumps:
			return
	if not is_done:
		phase = clampf(target, 0, 1)
		if step < 0:
			_aim_at(_event_phases.bsearch(phase))


func _reach_event(event: StringName) -> void:
	_root.event.emit(event)


func _reach_end(direction: int) -> void:
	if loops:
		phase = 1 - phase
		_ground_offset += direction * _data.stride(clip)
		_aim_at(0)
		_root.looped.emit(clip.name)
	else:
		is_done = true
		_finish()


func _finish() -> void:
	_root.finished.emit(clip.name)


func _load_events() -> void:
	var events: Clip = _added_events.get(clip, clip)
	_event_phases = events.event_phases
	_event_names = events.event_names


func _aim_at(event: int) -> void:
	_next_event = event
	_next_stop = _event_phases[event] if event < _event_phases.size() else 1.0
