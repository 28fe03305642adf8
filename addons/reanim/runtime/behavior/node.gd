@tool
extends RefCounted
## A node of a running graph. This base poses nothing.
##
## Each step first measures, from the leaves up, and then moves, from the root down. Both visit
## only what has weight.

const GraphNodeBase := preload("node.gd")
const Context := preload("context.gd")
const Sample := preload("sample.gd")
const Fade := preload("fade.gd")

var described: Dictionary
## Cycles run since it was entered.
var position := 0.0
## Whether the latest step reached the end of a cycle.
var has_ended := false
## What measure() finds: a cycle's length, its ground, and the weight of the heaviest clip.
var seconds := 1.0
var stride: Vector3
var heaviest := 1.0

var _context: Context
## Cycles a second in the latest step. Only a node without children keeps it.
var _pace := 0.0
## Each is made when first needed.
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


## An empty event stands for conditions and ends. Returns whether any state changed.
func offer(_event: StringName) -> bool:
	return false


func measure() -> void:
	pass


## Moves by its own clock. `leads` is whether its triggers fire.
func run(delta: float, leads: bool) -> void:
	move(delta, position, position + delta / seconds, leads)


## Moves between two positions, which a synced blend gives to all its children.
func move(delta: float, from: float, to: float, _leads: bool) -> void:
	position = to
	_pace = (to - from) / delta if delta else _pace
	has_ended = floorf(to) > floorf(from)


## After a step in which no input changed: for how many seconds its samples will keep their weights
## and go on at their rates, with no trigger or end.
func get_steady_seconds() -> float:
	return (floorf(position) + 1 - position) / _pace if _pace else INF


## The ground covered from position 0.
func ground_at(at: float) -> Vector3:
	return stride * at


## Adds the weight of each sample that poses a region, and returns their sum.
func collect(_into: Dictionary, _share: float, _region: int) -> float:
	return 0.0
