@tool
extends "node.gd"
## A graph node that blends the two children on either side of a variable's value.

## In a cyclic blend, a jump of the variable by more than this fraction of its range starts a fade.
const REVERSAL := 0.3
## In cycles. The step with which _find_position_after() searches.
const SEARCH_STEP := 1.0 / 128

var _variable: int
var _speed_variable: int
var _positions: PackedFloat64Array
## The range after which the variable of a cyclic blend wraps, or 0.
var _span: float
var _reversal_fade: float
## Whether a clip's feet cover the ground at a varying speed.
var _is_uneven: bool
var _is_synced: bool
var _has_states: bool
var _value := NAN
var _low_index := -1
var _low: GraphNodeBase
var _high: GraphNodeBase
## The weight of `_high`, which is null at 0.
var _between := 0.0
var _fade: Fade
## Ground that the game has covered and the feet have not yet.
var _ground_left := 0.0


func _init(context: Context, description: Dictionary) -> void:
	super(context, description)
	_variable = -1 if described.variable == null else described.variable
	_speed_variable = -1 if described.match_speed == null else described.match_speed
	_positions = described.positions
	_span = described.cycle[1] - described.cycle[0] if described.cycle else 0.0
	_reversal_fade = described.reversal_fade
	_is_uneven = described.is_uneven
	_is_synced = described.sync
	_has_states = described.get("has_states", true)


func active() -> Dictionary[GraphNodeBase, float]:
	if _high:
		return {_low: 1 - _between, _high: _between}
	if _low:
		return {_low: 1.0}
	return {}


func enter(phase: float) -> void:
	super(phase)
	_fade = null
	_value = NAN
	_low_index = -1
	_low = null
	_high = null


func offer(event: StringName) -> bool:
	if not _has_states:
		return false
	var changed := _low != null and _low.offer(event)
	return (_high != null and _high.offer(event)) or changed


func measure() -> void:
	var value := _context.variables[_variable] if _variable >= 0 else 0.0
	if value != _value:
		_choose(value)
	_low.measure()
	seconds = _low.seconds
	stride = _low.stride
	heaviest = _low.heaviest * (1 - _between)
	if _high:
		_high.measure()
		seconds = lerpf(seconds, _high.seconds, _between)
		stride = stride.lerp(_high.stride, _between)
		heaviest = maxf(heaviest, _high.heaviest * _between)
	if _speed_variable >= 0 and stride:
		_context.matches_speed = true
		seconds = stride.length() / maxf(_speed(), 1e-9)


func run(delta: float, fires_triggers: bool) -> void:
	if _speed_variable < 0 or not stride:
		super(delta, fires_triggers)
		return
	if _high and _span and _low.stride and _high.stride and not (stride.y or _is_flat()):
		var turn := _low.stride.signed_angle_to(_high.stride, Vector3.UP) * _between
		_context.yaw = turn - _low.stride.signed_angle_to(stride, Vector3.UP)
	var to := (
		_find_position_after(_speed() * delta) if _varies_rate() else position + delta / seconds
	)
	move(delta, position, to, fires_triggers)


func move(delta: float, from: float, to: float, fires_triggers: bool) -> void:
	position = to
	var is_low_heavier := not _high or _low.heaviest * (1 - _between) >= _high.heaviest * _between
	if _is_synced:
		_low.move(delta, from, to, fires_triggers and is_low_heavier)
		if _high:
			_high.move(delta, from, to, fires_triggers and not is_low_heavier)
	else:
		_low.run(delta, fires_triggers and is_low_heavier)
		if _high:
			_high.run(delta, fires_triggers and not is_low_heavier)
	has_ended = (_low if is_low_heavier else _high).has_ended
	if _fade and not _fade.advance(delta, to - from):
		_fade = null


func get_steady_seconds() -> float:
	if _fade or _varies_rate():
		return 0.0
	return minf(_low.get_steady_seconds(), _high.get_steady_seconds() if _high else INF)


func ground_at(at: float) -> Vector3:
	return _low.ground_at(at).lerp(_high.ground_at(at), _between) if _high else _low.ground_at(at)


func collect(into: Dictionary, share: float, region: int) -> float:
	var total := 0.0
	if _fade:
		total = _fade.collect(into, share, region)
		share *= _fade.weight
	total += _low.collect(into, share * (1 - _between), region)
	return total + _high.collect(into, share * _between, region) if _high else total


## Whether the clip's rate must vary to keep its feet from sliding. It must if the game moves the
## character at an even speed, instead of by the clip's own uneven ground motion.
func _varies_rate() -> bool:
	return _speed_variable >= 0 and _is_uneven and not _context.gives_ground


func _speed() -> float:
	return absf(_context.variables[_speed_variable]) / _context.scale


## Whether both strides lie on one line, as in a 2D file. There is then no angle to correct.
func _is_flat() -> bool:
	return _low.stride.cross(_high.stride).is_zero_approx()


func _choose(value: float) -> void:
	var jump := value - _value
	_value = value
	if _span:
		value = _positions[0] + fposmod(value - _positions[0], _span)
		if _reversal_fade and _low and absf(wrapf(jump / _span, -0.5, 0.5)) > REVERSAL:
			_fade = Fade.new(_context, collect, _reversal_fade, _is_synced)
	var low := maxi(_positions.bsearch(value, false) - 1, 0)
	var high := (low + 1) % _positions.size()
	var gap := _positions[high] - _positions[low] + (_span if high == 0 else 0.0)
	_between = clampf((value - _positions[low]) / gap, 0, 1) if gap > 0 and high != low else 0.0
	if low != _low_index or (_high != null) != (_between > 0):
		_use_children(low, high)


func _use_children(low: int, high: int) -> void:
	var before: Array[GraphNodeBase] = [_low, _high]
	_low_index = low
	_low = child(low)
	_high = child(high) if _between else null
	for node: GraphNodeBase in [_low, _high]:
		if node and node not in before:
			node.enter(position)


## The position at which the feet will have covered `distance` more.
func _find_position_after(distance: float) -> float:
	var ahead := stride.normalized()
	var start := ground_at(position).dot(ahead)
	_ground_left += distance
	var to := position + floorf(maxf(_ground_left, 0) / stride.length())
	var covered := ground_at(to).dot(ahead) - start
	for step in 256:
		if covered >= _ground_left:
			break
		var next := ground_at(to + SEARCH_STEP).dot(ahead) - start
		var fraction := (_ground_left - covered) / (next - covered) if next > covered else 1.0
		to += SEARCH_STEP * minf(fraction, 1)
		covered = next
	_ground_left = clampf(
		_ground_left - (ground_at(to).dot(ahead) - start), -stride.length(), stride.length()
	)
	return to
