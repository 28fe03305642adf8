@tool
extends RefCounted
## One running graph. It takes time and events, and gives weighted clips, ground motion and events.
##
## Most of the time no input changes, and no trigger or end is near. Then it *coasts*: it only adds
## up the time, from which each sample's phase follows, and works out no weights.

const Context := preload("context.gd")
const Sample := preload("sample.gd")
const GraphNodeBase := preload("node.gd")
const Machine := preload("machine.gd")
# Keeps the kinds that node.gd loads by name in memory.
const KINDS: Array[GDScript] = [preload("clip.gd"), preload("blend.gd"), preload("layers.gd")]

var context: Context
var root: GraphNodeBase
## The main state machine.
var machine: Machine
## For each region (see graph.gd), the weight of each Sample. An empty one means the same as region
## 0.
var weights: Array[Dictionary]
## For how many seconds after the latest step it may coast.
var steady_seconds := 0.0

## The distance covered and, in `_turn`, the angle turned, since each was last taken.
var _ground: Vector3
var _turn := 0.0
## Whether an input has changed since time last moved.
var _has_changed := true


func _init(shared: Context) -> void:
	context = shared
	for region in context.graph.region_count:
		weights.append({})
	root = GraphNodeBase.make(context, context.graph.nodes.size() - 1)
	machine = root if root is Machine else root.child(0)
	root.enter(0)
	_step(0)


## Takes a step, also over the time that it has coasted. Returns the events that triggers raised.
func advance(delta: float) -> Array[StringName]:
	_poll()
	_step(delta)
	var raised := context.raised
	context.raised = []
	for event in raised:
		send(event)
	if delta and _poll():
		_step(0)
	elif delta and not _has_changed:
		steady_seconds = root.get_steady_seconds()
	_has_changed = _has_changed and not delta
	return raised


func send(event: StringName) -> void:
	stop_coasting()
	if root.offer(event):
		_step(0)


## Call it before any input changes, so that the time so far counts with the old inputs.
func stop_coasting() -> void:
	if context.coasted:
		_step(0)
	steady_seconds = 0
	_has_changed = true


## The distance covered since the last call, in the animated scene's units, relative to the way that
## the character faced at the last take_turn().
func take_ground() -> Vector3:
	var coasted := Vector3.ZERO
	if context.coasted:
		for sample: Sample in weights[0]:
			var weight: float = weights[0][sample]
			var reached := sample.ground_at(sample.phase + sample.rate * context.coasted)
			coasted += (reached - sample.ground_at(sample.phase)) * weight
		coasted = _rotate_to_facing(coasted)
	var taken := _ground + coasted
	# The next step will cover it again.
	_ground = -coasted
	return taken


func take_turn() -> float:
	var taken := _turn
	_turn = 0
	if context.gives_turn:
		_ground = _ground.rotated(Vector3.UP, -taken)
	context.gives_turn = true
	return taken


## The current state of each state machine in use, outermost first.
func active_states(node := root) -> PackedStringArray:
	var states := PackedStringArray([(node as Machine).state_name()] if node is Machine else [])
	for child in node.active():
		states += active_states(child)
	return states


## Takes a transition that needs no event, if one is allowed. Returns whether it did.
func _poll() -> bool:
	var is_needed := context.needs_poll
	context.needs_poll = false
	var has_moved := is_needed and root.offer(&"")
	_has_changed = _has_changed or has_moved
	return has_moved


func _step(delta: float) -> void:
	delta += context.coasted
	context.coasted = 0
	steady_seconds = 0
	context.yaw = 0
	context.matches_speed = false
	context.layered_before = context.layered
	context.layered = 0
	root.measure()
	root.run(delta, true)
	for region in weights.size():
		weights[region].clear()
		if region == 0 or context.layered & 1 << region:
			root.collect(weights[region], 1, region)
	var travel := Vector3.ZERO
	var turn := 0.0
	for sample: Sample in weights[0]:
		var weight: float = weights[0][sample]
		travel += sample.travel * weight
		turn += sample.turn * weight
	_ground += _rotate_to_facing(travel)
	_turn += turn


func _rotate_to_facing(travel: Vector3) -> Vector3:
	var angle := context.yaw + (_turn if context.gives_turn else 0.0)
	return travel.rotated(Vector3.UP, angle) if angle else travel
