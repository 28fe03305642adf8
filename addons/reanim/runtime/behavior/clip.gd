@tool
extends "node.gd"

var _sample := Sample.new()
var _is_once: bool
var _is_ping_pong: bool
var _is_reversed: bool
var _is_plain_loop: bool
var _phase_variable: int
var _triggers: Array


func _init(context: Context, description: Dictionary) -> void:
	super(context, description)
	var rate: float = described.rate
	_is_once = described.mode == "once"
	_is_ping_pong = described.mode == "ping_pong"
	_is_reversed = rate < 0
	_phase_variable = -1 if described.phase == null else described.phase
	_triggers = described.triggers
	_sample.clip = described.clip
	_sample.seconds = described.seconds
	_sample.ground = described.ground
	_sample.loops = described.mode == "loop" and _phase_variable < 0
	_sample.direction = signf(rate)
	seconds = _sample.seconds / absf(rate) * (2 if _is_ping_pong else 1)
	stride = ground_at(1) - ground_at(0)
	_is_plain_loop = _sample.loops and not (_is_reversed or _triggers or _sample.ground.size() > 2)


func move(delta: float, from: float, to: float, leads: bool) -> void:
	position = to
	if _is_plain_loop:
		# Most clips, every frame.
		has_ended = floorf(to) > floorf(from)
		_sample.phase = to - floorf(to)
		_sample.travel = stride * (to - from)
		_sample.rate = (to - from) / delta if delta else _sample.rate
		return
	has_ended = to >= 1 if _is_once else floorf(to) > floorf(from)
	var before := _phase_at(from)
	var after := _phase_at(to)
	if _phase_variable >= 0:
		before = _sample.phase
		after = clampf(_context.variables[_phase_variable], 0, 1)
		has_ended = after == 1
	_sample.phase = after - floorf(after) if _sample.loops else after
	_sample.travel = _sample.ground_at(after) - _sample.ground_at(before)
	_sample.rate = (after - before) / delta if delta else _sample.rate
	if leads and _triggers:
		if _phase_variable >= 0:
			_raise_triggers(before, after)
		else:
			_raise_triggers(from, to)


func ground_at(at: float) -> Vector3:
	return _sample.ground_at(_phase_at(at))


func collect(into: Dictionary, share: float, _region: int) -> float:
	into[_sample] = share
	return share


## For a loop it goes on past 1, or below 0.
func _phase_at(at: float) -> float:
	if _is_ping_pong:
		at = pingpong(at * 2, 1)
	elif _is_once:
		at = minf(at, 1)
	return 1 - at if _is_reversed else at


func _raise_triggers(from: float, to: float) -> void:
	var last_cycle := floori(to) if _sample.loops or _is_ping_pong else 0
	for cycle in range(maxi(floori(from) - 1, 0), last_cycle + 1):
		for trigger: Array in _triggers:
			var at: float = 1 - trigger[0] if _is_reversed else trigger[0]
			at = cycle + (at / 2 if _is_ping_pong else at)
			var is_at_the_end := at == 1 and not _sample.loops and not _is_ping_pong
			if (from < 1 and to >= 1) if is_at_the_end else (from <= at and at < to):
				_context.raised.append(trigger[1])
