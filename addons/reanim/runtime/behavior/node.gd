@tool
extends RefCounted
## The base class of the nodes of a running graph. By itself it poses nothing.
##
## Each step first calls measure(), from the leaves up, and then run() or move(), from the root
## down. Both visit only the nodes that have weight.

const GraphNodeBase := preload("node.gd")
const Context := preload("context.gd")
# For the subclasses.
const Sample := preload("sample.gd")
const Fade := preload("fade.gd")

## This node's entry in Graph.nodes.
var described: Dictionary
## The cycles that it has run since it was entered.
var position := 0.0
## Whether the latest step reached the end of a cycle.
var has_ended := false
## measure() sets these three: how long a cycle lasts, the ground that it covers, and the weight of
## the heaviest clip.
var seconds := 1.0
var stride: Vector3
var heaviest := 1.0

var _context: Context
## Cycles a second in the latest step. Only a node without children keeps it.
var _pace := 0.0
## Null until child() makes them.
var _children: Array[GraphNodeBase]


func _init(context: Context, description: Dictionary) -> void:
	_context = context
	described = description
	var children: Array = described.children
	_children.resize(children.size())


static func make(context: Context, index: int) -> GraphNodeBase:
	var description: Dictionary = context.graph.nodes[index]
	if description.kind == "nothing":
		return GraphNodeBase.new(context, description)
	# Loaded by name, as each of them extends this script.
	var script: GDScript = load("res://addons/reanim/runtime/behavior/%s.gd" % description.kind)
	return script.new(context, description)


func child(index: int) -> GraphNodeBase:
	if not _children[index]:
		var node: int = described.children[index]
		_children[index] = make(_context, node)
	return _children[index]


## The children in use, each with its weight.
func active() -> Dictionary[GraphNodeBase, float]:
	return {}


func enter(phase: float) -> void:
	position = phase
	has_ended = false


## Lets state machines take a transition on `event`, or with an empty name one that needs no event.
## Returns whether any state changed.
func offer(_event: StringName) -> bool:
	return false


func measure() -> void:
	pass


## Advances at its own rate. In a blend, only the heaviest clip `fires_triggers`.
func run(delta: float, fires_triggers: bool) -> void:
	move(delta, position, position + delta / seconds, fires_triggers)


## Moves between two positions. A synced blend gives the same two to all its children.
func move(delta: float, from: float, to: float, _fires_triggers: bool) -> void:
	position = to
	_pace = (to - from) / delta if delta else _pace
	has_ended = floorf(to) > floorf(from)


## For how many seconds its samples will keep their weights and rates, with no trigger or end, if no
## input changes. It is valid only after a step in which none changed.
func get_steady_seconds() -> float:
	return (floorf(position) + 1 - position) / _pace if _pace else INF


## The ground covered between position 0 and `at`.
func ground_at(at: float) -> Vector3:
	return stride * at


## Puts the weight of each Sample that poses `region` in `into`, scaled by `share`. Returns their
## sum.
func collect(_into: Dictionary, _share: float, _region: int) -> float:
	return 0.0
