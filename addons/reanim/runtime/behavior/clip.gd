@tool
extends "node.gd"
## A graph node that plays one clip.

var _sample := Sample.new()
var _is_once: bool
var _is_ping_pong: bool
var _is_reversed: bool
var _is_plain_loop: bool
var _phase_variable: int
## Triggers and the keys of method and audio tracks. Each is [phase, event] or [phase, [track,
## key]].
var _triggers: Array


func _init(context: Context, description: Dictionary) -> void:
	super(context, description)
	var rate: float = described.rate
	_is_once = described.mode == "once"
	_is_ping_pong = described.mode == "ping_pong"
	_is_reversed = rate < 0
	_phase_variable = -1 if described.phase == null else described.phase
	_triggers = described.triggers + described.get("keys", [])
	for key: Array in described.get("keys", []) if _is_ping_pong else []:
		# Unlike a trigger, a key also runs on the way back.
		if key[0] > 0 and key[0] < 1:
			_triggers.append([-key[0] if _is_reversed else 2 - key[0], key[1]])
	_sample.clip = described.clip
	_sample.seconds = described.seconds
	_sample.is_additive = described.get("additive") != null
	_sample.subtracts_first_frame = described.get("additive") == "first_frame"
	if not _sample.is_additive:
		_sample.ground = described.ground
		_sample.turns = described.get("turns", [])
	if described.get("follow"):
		_sample.followed = described.follow.part
		_sample.followed_from = described.follow.from_clip
	_sample.loops = described.mode == "loop" and _phase_variable < 0
	_sample.direction = signf(rate)
	seconds = _sample.seconds / absf(rate) * (2 if _is_ping_pong else 1)
	stride = ground_at(1) - ground_at(0)
	var is_uneven := _sample.ground.size() > 2 or _sample.turns.size() > 0
	_is_plain_loop = _sample.loops and not (_is_reversed or _triggers or is_uneven)


func move(delta: float, from: float, to: float, fires_triggers: bool) -> void:
	position = to
	if _is_plain_loop:
		# Hot: most clips take this path in every step.
		has_ended = floorf(to) > floorf(from)
		_sample.phase = to - floorf(to)
		_sample.travel = stride * (to - from)
		_sample.rate = (to - from) / delta if delta else _sample.rate
		return
	_pace = (to - from) / delta if delta else _pace
	has_ended = to >= 1 if _is_once else floorf(to) > floorf(from)
	var before := _phase_at(from)
	var after := _phase_at(to)
	if _phase_variable >= 0:
		before = _sample.phase
		after = clampf(_context.variables[_phase_variable], 0, 1)
		has_ended = after == 1
	_sample.is_facing_relative = _context.gives_turn
	_sample.move(before, after)
	_sample.rate = (after - before) / delta if delta else _sample.rate
	if fires_triggers and _triggers:
		if _phase_variable >= 0:
			_raise_triggers(before, after)
		else:
			_raise_triggers(from, to)


func get_steady_seconds() -> float:
	if _is_plain_loop:
		return (1 - _sample.phase) / _sample.rate if _sample.rate else INF
	if _phase_variable >= 0 or (_is_once and position >= 1) or not _pace:
		# The latest step may still have moved it.
		return 0.0 if _sample.rate else INF
	var within := position - floorf(position)
	var is_returning := _is_ping_pong and within >= 0.5
	var stop := 0.5 if _is_ping_pong and not is_returning else 1.0
	for trigger: Array in _triggers:
		# One at the end of a loop is raised in the step that leaves it.
		var at := fposmod(_position_of(trigger), 1)
		stop = minf(stop, at) if at >= within else stop
	# A step that turned round, or came to the start of a reversed loop, does not tell what is next.
	var rate := (
		_pace * _sample.direction * (2 if _is_ping_pong else 1) * (-1 if is_returning else 1)
	)
	if _sample.turns or not is_equal_approx(rate, _sample.rate) or (rate < 0 and not _sample.phase):
		return 0.0
	return (stop - within) / _pace


func ground_at(at: float) -> Vector3:
	return _sample.ground_at(_phase_at(at))


func collect(into: Dictionary, share: float, _region: int) -> float:
	into[_sample] = share
	return share


## The clip's phase at a position. For a loop it goes on past 1, or below 0.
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
			var at := cycle + _position_of(trigger)
			var is_at_the_end := at == 1 and not _sample.loops and not _is_ping_pong
			if (from < 1 and to >= 1) if is_at_the_end else (from <= at and at < to):
				if trigger[1] is String:
					_context.raised.append(trigger[1])
				else:
					_context.passed_keys.append([_sample.clip] + trigger[1])


## Where a trigger lies within one cycle of this node.
func _position_of(trigger: Array) -> float:
	var at: float = 1 - trigger[0] if _is_reversed else trigger[0]
	return at / 2 if _is_ping_pong else at
