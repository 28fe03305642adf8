@tool
extends RefCounted
## What the nodes of one running graph share.

const Graph := preload("graph.gd")

var graph: Graph
var variables: PackedFloat64Array
## The events that triggers have raised, to be sent when the step ends.
var raised: Array[StringName]
## The method and audio keys to run when the step ends: each a clip's name, a track and a key's
## index.
var passed_keys: Array[Array]
## The looks of the states that have been entered, in order, until they are applied.
var looks: Array
## The scale of the graph's node, times that of the animated scene.
var scale := 1.0
## Whether the latest step depended on that scale.
var matches_speed := false
## Whether the game has called take_ground_motion(). `gives_turn` is the same for
## take_ground_turn().
var gives_ground := false
var gives_turn := false
## A bit for each region on which a layer has weight. `layered_before` is that of the step before.
var layered := 0
var layered_before := 0
## While a layer is offered an event: the `position` of the node below it, for `sync_to_base`.
var base_position := 0.0
## The seconds for which the graph has coasted since its last step; see runner.gd.
var coasted := 0.0
## Whether a variable's change or a clip's end may allow a transition that needs no event.
var needs_poll := true
## The turn about the vertical that brings the blended stride in line with the direction asked for.
var yaw := 0.0


func _init(of: Graph) -> void:
	graph = of
	for variable: Dictionary in graph.variables:
		var value: float = variable.value
		variables.append(value)


## An int is a variable's index, and a float is itself.
func value_of(operand: Variant) -> float:
	return variables[operand] if operand is int else operand
