@tool
extends "node.gd"
## A state machine: a graph node that plays one child, and fades to another on a transition.

## The index of the current state.
var state := -1

var _current: GraphNodeBase
var _transitions: Array
var _fade: Fade


func state_name() -> StringName:
	return described.states[state].name


func active() -> Dictionary[GraphNodeBase, float]:
	return {_current: _fade.weight if _fade else 1.0}


func enter(phase: float) -> void:
	var start: int = described.start
	_fade = null
	_go_to(start, phase)


func offer(event: StringName) -> bool:
	for transition: Dictionary in _transitions:
		if transition.event == event and _allows(transition):
			var fade: float = transition.fade
			var keeps_phase: bool = transition.keep_phase
			var to: int = transition.to
			_fade = Fade.new(_context, collect, fade, keeps_phase) if fade else null
			var start := _context.base_position if transition.get("sync_to_base") else 0.0
			_go_to(to, fposmod(position if keeps_phase else start, 1))
			return true
	return _current.offer(event)


func measure() -> void:
	_current.measure()
	seconds = _current.seconds
	stride = _current.stride
	heaviest = _current.heaviest


func run(delta: float, fires_triggers: bool) -> void:
	_current.run(delta, fires_triggers)
	if _fade and not _fade.advance(delta, _current.position - position):
		_fade = null
	position = _current.position
	has_ended = _current.has_ended
	if has_ended:
		_context.needs_poll = true


## Its states start when they are entered, so it keeps its own time even in a synced blend.
func move(delta: float, _from: float, _to: float, fires_triggers: bool) -> void:
	run(delta, fires_triggers)


func get_steady_seconds() -> float:
	return 0.0 if _fade else _current.get_steady_seconds()


func collect(into: Dictionary, share: float, region: int) -> float:
	if not _fade:
		return _current.collect(into, share, region)
	return _fade.collect(into, share, region) + _current.collect(into, share * _fade.weight, region)


func _go_to(next: int, phase: float) -> void:
	state = next
	position = phase
	has_ended = false
	var entered: Dictionary = described.states[state]
	_transitions = entered.transitions
	if entered.get("look") != null:
		_context.looks.erase(entered.look)
		_context.looks.append(entered.look)
	_context.needs_poll = true
	_current = child(state)
	_current.enter(phase)
	# So that it has a pose, should another transition follow at once.
	_current.measure()
	_current.run(0, false)


func _allows(transition: Dictionary) -> bool:
	if transition.at_end and not has_ended:
		return false
	var condition: Array = transition.condition
	for all: Array in condition:
		if _all_hold(all):
			return true
	return condition.is_empty()


func _all_hold(comparisons: Array) -> bool:
	for comparison: Dictionary in comparisons:
		var difference := _context.value_of(comparison.left) - _context.value_of(comparison.right)
		if not comparison.holds[int(signf(difference)) + 1]:
			return false
	return true
