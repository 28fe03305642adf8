@tool
extends "node.gd"
## Mixes the two children either side of a variable's value.

## A jump of this much of the cycle is a reversal.
const REVERSAL := 0.3
const MARCH := 1.0 / 128

var _variable: int
var _speed_variable: int
var _positions: PackedFloat64Array
## The length of the cycle, or 0.
var _span: float
var _reversal_fade: float
var _is_uneven: bool
var _is_synced: bool
var _has_states: bool
var _value := NAN
var _low_index := -1
var _low: GraphNodeBase
var _high: GraphNodeBase
## The weight of _high. At 0 there is none.
var _between := 0.0
var _fade: Fade
## Ground that the feet have yet to cover.
var _owed := 0.0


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


func run(delta: float, leads: bool) -> void:
	if _speed_variable < 0 or not stride:
		super(delta, leads)
		return
	if _high and _span and _low.stride and _high.stride and not (stride.y or _is_flat()):
		var turn := _low.stride.signed_angle_to(_high.stride, Vector3.UP) * _between
		_context.yaw = turn - _low.stride.signed_angle_to(stride, Vector3.UP)
	var to := _march(_speed() * delta) if _marches() else position + delta / seconds
	move(delta, position, to, leads)


func move(delta: float, from: float, to: float, leads: bool) -> void:
	position = to
	var low_leads := not _high or _low.heaviest * (1 - _between) >= _high.heaviest * _between
	if _is_synced:
		_low.move(delta, from, to, leads and low_leads)
		if _high:
			_high.move(delta, from, to, leads and not low_leads)
	else:
		_low.run(delta, leads and low_leads)
		if _high:
			_high.run(delta, leads and not low_leads)
	has_ended = (_low if low_leads else _high).has_ended
	if _fade and not _fade.advance(delta, to - from):
		_fade = null


func get_steady_seconds() -> float:
	if _fade or _marches():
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


## A game that takes the ground motion moves unevenly with the clip. Any other keeps an even speed,
## so the clip's rate must vary instead.
func _marches() -> bool:
	return _speed_variable >= 0 and _is_uneven and not _context.gives_ground


func _speed() -> float:
	return absf(_context.variables[_speed_variable]) / _context.scale


## Strides along one line, as a cut-out's are, have no angle between them to correct.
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
		_use(low, high)


func _use(low: int, high: int) -> void:
	var before: Array[GraphNodeBase] = [_low, _high]
	_low_index = low
	_low = child(low)
	_high = child(high) if _between else null
	for node: GraphNodeBase in [_low, _high]:
		if node and node not in before:
			node.enter(position)


## The position at which the feet have covered this much more ground.
func _march(distance: float) -> float:
	var ahead := stride.normalized()
	var start := ground_at(position).dot(ahead)
	_owed += distance
	var to := position + floorf(maxf(_owed, 0) / stride.length())
	var covered := ground_at(to).dot(ahead) - start
	for step in 256:
		if covered >= _owed:
			break
		var next := ground_at(to + MARCH).dot(ahead) - start
		to += MARCH * (minf((_owed - covered) / (next - covered), 1) if next > covered else 1.0)
		covered = next
	_owed = clampf(_owed - (ground_at(to).dot(ahead) - start), -stride.length(), stride.length())
	return to
