@tool
@icon("../../icons/behavior.svg")
class_name ReanimBehavior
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
const Driver := preload("driver.gd")
const Sample := preload("sample.gd")
const StandIn := preload("stand_in.gd")

## Time moves only by [method advance].
@export var manual := false:
	set(value):
		manual = value
		update_time()
## Multiplies time for the graph's clips and fades, and for a [Reanim]'s attachments. 0 freezes
## them, and below 0 it counts as 0. A [Reanim] character's own speed multiplies it in turn.
@export var speed := 1.0:
	set(value):
		speed = value if is_finite(value) else speed
		update_time()

## The state of the file's own state machine. Read only.
var state: StringName:
	get:
		return get_runner().machine.state_name() if get_runner() else &""
## The animated scene. Read only.
var character: Node:
	get:
		return get_child(0) if get_child_count() else null

var _graph: Graph:
	get:
		return get_meta(&"_behavior") if has_meta(&"_behavior") else Graph.new()
## Apart from the driver, so that a scene can set variables before the graph starts.
var _context: Context
## Null until it is first needed, and for a graph that has never been imported.
var _driver: Driver
var _is_in_tree := false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PROCESS:
			_driver.tick()
		NOTIFICATION_POST_ENTER_TREE:
			_is_in_tree = true
			if get_runner() and not _driver.poser and _has_player():
				var is_edited := Engine.is_editor_hint()
				_driver.start_posing(StandIn.new(self, character).twin if is_edited else character)
			update_time()
			advance(0)
		NOTIFICATION_EXIT_TREE:
			_is_in_tree = false
			update_time()
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED:
			update_time()
		NOTIFICATION_PREDELETE when _driver:
			_driver.before_free()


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


## Takes any transition that waits for this event, at once. An unknown event logs an error.
@warning_ignore("shadowed_variable")
func send(event: StringName) -> void:
	if String(event) not in _graph.events:
		_graph.report_unknown("event", event, _graph.events)
		return
	var runner := get_runner()
	_driver.wake()
	runner.send(event)
	_driver.announce()


## [param value] is a number or a bool. It takes effect at the next step. An unknown name logs an
## error, and a number that is not finite is ignored.
@warning_ignore("shadowed_variable_base_class")
func set_variable(name: StringName, value: Variant) -> void:
	var index := _find_variable(name)
	var number: float = value
	if index >= 0 and number != _context.variables[index] and is_finite(number):
		if _driver:
			_driver.stop_coasting()
		_context.variables[index] = number
		_context.needs_poll = true


## A number or a bool, as the file declares it. An unknown name logs an error and gives 0.
@warning_ignore("shadowed_variable_base_class")
func get_variable(name: StringName) -> Variant:
	var index := _find_variable(name)
	if index >= 0 and _graph.variables[index].is_flag:
		return _context.variables[index] != 0
	return _context.variables[index] if index >= 0 else 0.0


## Moves time on by [param delta] seconds times [member speed], and emits the signals on the way.
## Meant for [member manual]; otherwise it adds to the time that passes anyway. Below 0 counts as 0.
func advance(delta: float) -> void:
	if get_runner() and is_finite(delta):
		_driver.advance(maxf(delta, 0), false)


## How far to move the node since the last call for its feet to stay planted, in its parent's
## space: a Vector2 or a Vector3. Zero for clips that have no stride.
func take_ground_motion() -> Variant:
	var ground := _driver.take_ground() if _driver else Vector3.ZERO
	var node: Node = self
	var child := character
	if node is Node3D:
		return (node as Node3D).basis * ground * ((child as Node3D).scale.x if child else 1.0)
	var place := (node as Node2D).transform
	if child is Node2D:
		place *= (child as Node2D).transform
	return place.basis_xform(Vector2(ground.x, ground.y))


## How far the [code]root_motion[/code] bone has turned about the vertical since the last call, in
## radians: [code]rotate_y(take_ground_turn())[/code]. From the first call on,
## [method take_ground_motion] expects the node to be turned like that. Always 0 in 2D.
func take_ground_turn() -> float:
	return get_runner().take_turn() if get_runner() else 0.0


## The states that are on in every state machine, outermost first.
func get_active_states() -> PackedStringArray:
	return get_runner().active_states() if get_runner() else PackedStringArray()


## From each clip to its weight on the parts that no layer masks. The clips of masked layers are not
## in it.
func get_weights() -> Dictionary[StringName, float]:
	var weights: Dictionary[StringName, float]
	var shares := get_runner().weights[0] if get_runner() else {}
	for sample: Sample in shares:
		weights[sample.clip] = weights.get(sample.clip, 0.0) + shares[sample]
	return weights


## For [ReanimBehaviorView]. What it returns may change in any release.
## @experimental
func get_runner() -> Runner:
	if not _driver and _graph.nodes:
		_driver = Driver.new(self, _get_context())
		update_time()
	return _driver.runner if _driver else null


## For the addon's own scripts, after a change of anything that affects the graph's time.
## @experimental
func update_time() -> void:
	if _driver:
		_driver.set_conditions(_is_in_tree and not manual and can_process(), maxf(speed, 0))


func _get_context() -> Context:
	if not _context:
		_context = Context.new(_graph)
	return _context


## False while the animated scene is missing, of which its import has told.
func _has_player() -> bool:
	return character != null and character.has_node(_graph.player)


func _is_variable(property: StringName) -> bool:
	return property.begins_with("variables/") and _graph.find_variable(property.get_file()) >= 0


func _find_variable(variable: StringName) -> int:
	var index := (_context if _context else _get_context()).graph.find_variable(variable)
	if index < 0:
		_graph.report_unknown("variable", variable, _graph.variable_names())
	return index
