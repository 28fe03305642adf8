@tool
@icon("../../icons/behavior.svg")
class_name Behavior
extends Node
## The root of an imported .behavior file. The game sends it events and sets its variables, and it
## poses its first child to fit.
##
## The node is a Node2D or a Node3D, like that child, so it can be moved as one.

## The file's own state machine has entered another state.
signal state_changed(state: StringName)
## A clip has passed a trigger.
signal event(name: StringName)

const Graph := preload("graph.gd")
const Context := preload("context.gd")
const Runner := preload("runner.gd")
const Poser := preload("poser.gd")
const Sample := preload("sample.gd")
const StandIn := preload("stand_in.gd")

## Time moves only by [method advance].
@export var manual := false:
	set(value):
		manual = value
		set_process_internal(not manual and _poser != null)

## The state of the file's own state machine. Read only.
var state: StringName:
	get:
		return _runner.machine.state_name() if _runner else &""
## The animated scene. Read only.
var character: Node:
	get:
		return get_child(0) if get_child_count() else null

var _graph: Graph:
	get:
		return get_meta(&"_behavior") if has_meta(&"_behavior") else Graph.new()
var _context: Context:
	get:
		if not _context and has_meta(&"_behavior"):
			_context = Context.new(_graph)
		return _context
var _runner: Runner:
	get:
		if not _runner and _graph.nodes:
			_runner = Runner.new(_context)
			_announced = _runner.machine.state
		return _runner
var _poser: Poser
var _announced := -1
var _yaw := 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		advance(get_process_delta_time())
	elif what == NOTIFICATION_POST_ENTER_TREE and not _poser and _runner and _has_player():
		var posed := StandIn.new(self, character).twin if Engine.is_editor_hint() else character
		_poser = Poser.new(_graph, posed)
		manual = manual
		advance(0)


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary]
	for variable: Dictionary in _graph.variables:
		var type := TYPE_BOOL if variable.is_flag else TYPE_FLOAT
		properties.append({"name": "variables/%s" % variable.name, "type": type})
	for sent: String in _graph.events:
		var button := {"name": "events/" + sent, "type": TYPE_CALLABLE, "hint_string": sent}
		properties.append(
			button.merged({"hint": PROPERTY_HINT_TOOL_BUTTON, "usage": PROPERTY_USAGE_EDITOR})
		)
	return properties


func _get(property: StringName) -> Variant:
	if property.begins_with("events/"):
		return send.bind(property.trim_prefix("events/"))
	return get_variable(property.get_file()) if _is_variable(property) else null


func _set(property: StringName, value: Variant) -> bool:
	if _is_variable(property):
		set_variable(property.get_file(), value)
	return _is_variable(property)


func _get_configuration_warnings() -> PackedStringArray:
	return [_graph.error] if _graph.error else []


## Takes any transition that waits for this event, at once.
@warning_ignore("shadowed_variable")
func send(event: StringName) -> void:
	if String(event) not in _graph.events:
		_graph.report_unknown("event", event, _graph.events)
		return
	_runner.send(event)
	_announce()


## [param value] is a number or a bool. It takes effect at the next step.
@warning_ignore("shadowed_variable_base_class")
func set_variable(name: StringName, value: Variant) -> void:
	var context := _context
	var index := _find_variable(name)
	var number: float = value
	if index >= 0 and is_finite(number) and number != context.variables[index]:
		context.variables[index] = number
		context.needs_poll = true


@warning_ignore("shadowed_variable_base_class")
func get_variable(name: StringName) -> Variant:
	var index := _find_variable(name)
	if index >= 0 and _graph.variables[index].is_flag:
		return _context.variables[index] != 0
	return _context.variables[index] if index >= 0 else 0.0


## Moves time on by [param delta] seconds. Meant for [member manual].
func advance(delta: float) -> void:
	var runner := _runner
	if not runner:
		return
	var size: Variant = get(&"scale")
	var width: float = size.x if size else 1.0
	runner.context.scale = maxf(absf(width), 1e-6)
	if character is Reanim:
		delta *= (character as Reanim).speed
	var raised := runner.advance(maxf(delta, 0))
	if _poser:
		_poser.pose(runner.weights)
	if runner.context.yaw != _yaw and character is Node3D and not Engine.is_editor_hint():
		(character as Node3D).rotate_y(runner.context.yaw - _yaw)
		_yaw = runner.context.yaw
	_announce()
	for each in raised:
		event.emit(each)


## How far to move the node since the last call for its feet to stay planted, in its parent's
## space: a Vector2 or a Vector3.
func take_ground_motion() -> Variant:
	var ground := Vector3.ZERO
	if _runner:
		_context.gives_ground = true
		ground = _runner.ground
		_runner.ground = Vector3.ZERO
	var node: Node = self
	if node is Node3D:
		return (node as Node3D).basis * ground
	var place := (node as Node2D).transform
	if character is Node2D:
		place *= (character as Node2D).transform
	return place.basis_xform(Vector2(ground.x, ground.y))


## The states that are on in every state machine, outermost first.
func get_active_states() -> PackedStringArray:
	return _runner.active_states() if _runner else PackedStringArray()


## From each clip to its weight on the parts that no layer masks.
func get_weights() -> Dictionary[StringName, float]:
	var weights: Dictionary[StringName, float]
	var shares := _runner.weights[0] if _runner else {}
	for sample: Sample in shares:
		weights[sample.clip] = weights.get(sample.clip, 0.0) + shares[sample]
	return weights


## For [BehaviorView]. What it returns may change in any release.
## @experimental
func get_runner() -> Runner:
	return _runner


## False while the animated scene is missing, of which its import has told.
func _has_player() -> bool:
	return character != null and character.has_node(_graph.player)


func _announce() -> void:
	if _announced != _runner.machine.state:
		_announced = _runner.machine.state
		state_changed.emit(state)


func _is_variable(property: StringName) -> bool:
	return property.begins_with("variables/") and _graph.find_variable(property.get_file()) >= 0


func _find_variable(variable: StringName) -> int:
	var index := _context.graph.find_variable(variable)
	if index < 0:
		_graph.report_unknown("variable", variable, _graph.variable_names())
	return index
