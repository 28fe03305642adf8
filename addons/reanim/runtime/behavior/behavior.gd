@tool
@icon("../../icons/behavior.svg")
class_name ReanimBehavior
extends Node
## The root of an imported [code].behavior[/code] file: a graph of states and blends that animates
## its first child.
##
## Your game sends it events and sets its variables, and the graph chooses and blends the clips. The
## node is a [Node2D] or a [Node3D], like that child, so you can move it as one.
## [codeblock]
## $Zombie.set_variable("speed", 20.0)
## $Zombie.send("die")
## [/codeblock]

## Emitted when the main state machine has entered another state. Not emitted for the starting
## state, for a transition from a state to itself, or for nested state machines.
signal state_changed(state: StringName)
## Emitted when a clip passes one of the graph's triggers. In a blend, only the clip with the most
## weight fires its triggers.
signal event(name: StringName)

const Graph := preload("graph.gd")
const Context := preload("context.gd")
const Runner := preload("runner.gd")
const Driver := preload("driver.gd")
const Sample := preload("sample.gd")
const StandIn := preload("stand_in.gd")

## If [code]true[/code], time passes only when you call [method advance]. [method send] still takes
## effect at once.
@export var manual := false:
	set(value):
		manual = value
		update_time()
## Multiplies time for the graph's clips and fades, and for the attachments of a [Reanim]. That
## character's [member Reanim.speed] multiplies it in turn. At 0, events still change states. A
## negative value counts as 0, and one that is not finite is ignored. It is unrelated to a graph
## variable named [code]speed[/code].
@export var speed := 1.0:
	set(value):
		speed = value if is_finite(value) else speed
		update_time()

## The current state of the main state machine. Empty if the file has never been imported
## successfully. Read-only.
var state: StringName:
	get:
		return get_runner().machine.state_name() if get_runner() else &""
## The animated scene, which is the first child, or [code]null[/code] if there is none. Read-only.
var character: Node:
	get:
		return get_child(0) if get_child_count() else null

var _graph: Graph:
	get:
		return get_meta(&"_behavior") if has_meta(&"_behavior") else Graph.new()
# Separate from the driver, so that a scene can set variables before the graph starts.
var _context: Context
# Null until it is first needed, and for a graph that has never been imported.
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


## Sends [param event] to the graph, which at once takes a transition that waits for it. If none
## does, the event is dropped. A name that the file does not use logs an error.
@warning_ignore("shadowed_variable")
func send(event: StringName) -> void:
	if String(event) not in _graph.events:
		_graph.report_unknown("event", event, _graph.events)
		return
	var runner := get_runner()
	_driver.wake()
	runner.send(event)
	_driver.announce()


## Sets a variable of the graph to a number or a [bool]. It takes effect at the next step, and may
## be set before the node enters the tree. An unknown name logs an error, and a number that is not
## finite is ignored.
@warning_ignore("shadowed_variable_base_class")
func set_variable(name: StringName, value: Variant) -> void:
	var index := _find_variable(name)
	var number: float = value
	if index >= 0 and number != _context.variables[index] and is_finite(number):
		if _driver:
			_driver.stop_coasting()
		_context.variables[index] = number
		_context.needs_poll = true


## Returns a variable of the graph, as a [float] or a [bool] according to the file. An unknown name
## logs an error and returns 0.
@warning_ignore("shadowed_variable_base_class")
func get_variable(name: StringName) -> Variant:
	var index := _find_variable(name)
	if index >= 0 and _graph.variables[index].is_flag:
		return _context.variables[index] != 0
	return _context.variables[index] if index >= 0 else 0.0


## Advances time by [param delta] seconds times [member speed], and emits the signals that are due.
## Without [member manual], it adds to the time that passes anyway. A negative [param delta] counts
## as 0, and one that is not finite is ignored.
func advance(delta: float) -> void:
	if get_runner() and is_finite(delta):
		_driver.advance(maxf(delta, 0), false)


## Returns how far to move this node since the last call so that the feet do not slide, as a
## [Vector2] or a [Vector3] in its parent's coordinates. Returns zero for clips that cover no
## ground.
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


## Returns how far the [code]root_motion[/code] bone has turned about the vertical since the last
## call, in radians: [code]rotate_y(take_ground_turn())[/code]. After the first call,
## [method take_ground_motion] assumes that you turn the node this way. Always 0 in 2D.
func take_ground_turn() -> float:
	return get_runner().take_turn() if get_runner() else 0.0


## Returns the current state of each state machine that is in use, outermost first. States that are
## fading out are not included.
func get_active_states() -> PackedStringArray:
	return get_runner().active_states() if get_runner() else PackedStringArray()


## Returns the weight of each clip, by name, on the parts that no layer masks. It includes clips
## that are fading out, but not the clips of masked layers.
func get_weights() -> Dictionary[StringName, float]:
	var weights: Dictionary[StringName, float]
	var shares := get_runner().weights[0] if get_runner() else {}
	for sample: Sample in shares:
		weights[sample.clip] = weights.get(sample.clip, 0.0) + shares[sample]
	return weights


## For the addon's own use. Returns the running graph, which may change in any release.
## @experimental
func get_runner() -> Runner:
	if not _driver and _graph.nodes:
		_driver = Driver.new(self, _get_context())
		update_time()
	return _driver.runner if _driver else null


## For the addon's own use. Called after a change in anything that affects the graph's speed.
## @experimental
func update_time() -> void:
	if _driver:
		_driver.set_conditions(_is_in_tree and not manual and can_process(), maxf(speed, 0))


func _get_context() -> Context:
	if not _context:
		_context = Context.new(_graph)
	return _context


# False while the animated scene is missing. The import has reported that already.
func _has_player() -> bool:
	return character != null and character.has_node(_graph.player)


func _is_variable(property: StringName) -> bool:
	return property.begins_with("variables/") and _graph.find_variable(property.get_file()) >= 0


func _find_variable(variable: StringName) -> int:
	var index := (_context if _context else _get_context()).graph.find_variable(variable)
	if index < 0:
		_graph.report_unknown("variable", variable, _graph.variable_names())
	return index
