@tool
extends RefCounted
## What the nodes of one running graph share.

const Graph := preload("graph.gd")

var graph: Graph
var variables: PackedFloat64Array
## Events from triggers, waiting for the step to end.
var raised: Array[StringName]
## Method and audio keys, likewise: each a clip's name, a track and a key's index.
var passed_keys: Array[Array]
## The looks of the states that have been entered, in order, until they are put on.
var looks: Array
## From the animated scene's units to those of the space around the graph.
var scale := 1.0
## Whether the latest step depended on that scale.
var matches_speed := false
## Whether the game moves the character by the graph's ground motion, and turns it likewise.
var gives_ground := false
var gives_turn := false
## A bit for each region that some layer has weight on, as of the latest step and the one before.
var layered := 0
var layered_before := 0
## While a layer is offered an event: the position of what is under it.
var base_position := 0.0
## Seconds since the latest step, in which each sample has only gone on at its rate.
var coasted := 0.0
## Whether a variable or an end may have opened a transition that needs no event.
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
