@tool
extends RefCounted
## One running graph: time and events in; weighted clips, ground and events out.

const Graph := preload("graph.gd")
const Context := preload("context.gd")
const Sample := preload("sample.gd")
const GraphNodeBase := preload("node.gd")
const Machine := preload("machine.gd")
# Keeps the kinds that node.gd loads by name in memory.
const KINDS: Array[GDScript] = [preload("clip.gd"), preload("blend.gd"), preload("layers.gd")]

var context: Context
var root: GraphNodeBase
## The file's own states.
var machine: Machine
## Covered since it was last taken.
var ground: Vector3
## By region, from a sample to its weight. An empty one is as region 0.
var weights: Array[Dictionary]


func _init(shared: Context) -> void:
	context = shared
	for region in context.graph.region_count:
		weights.append({})
	root = GraphNodeBase.make(context, context.graph.nodes.size() - 1)
	machine = root if root is Machine else root.child(0)
	root.enter(0)
	_step(0)


## Returns the events that triggers raised.
func advance(delta: float) -> Array[StringName]:
	_poll()
	_step(delta)
	var raised := context.raised
	context.raised = []
	for event in raised:
		send(event)
	if delta and _poll():
		_step(0)
	return raised


func send(event: StringName) -> void:
	if root.offer(event):
		_step(0)


## The names of the states that are on, outermost first.
func active_states(node := root) -> PackedStringArray:
	var states := PackedStringArray([(node as Machine).state_name()] if node is Machine else [])
	for child in node.active():
		states += active_states(child)
	return states


func _poll() -> bool:
	var is_needed := context.needs_poll
	context.needs_poll = false
	return is_needed and root.offer(&"")


func _step(delta: float) -> void:
	context.yaw = 0
	context.layered = 0
	root.measure()
	root.run(delta, true)
	for region in weights.size():
		weights[region].clear()
		if region == 0 or context.layered & 1 << region:
			root.collect(weights[region], 1, region)
	var travel := Vector3.ZERO
	for sample: Sample in weights[0]:
		var weight: float = weights[0][sample]
		travel += sample.travel * weight
	ground += travel.rotated(Vector3.UP, context.yaw) if context.yaw else travel
