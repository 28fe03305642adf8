@tool
extends RefCounted
## What the nodes of one running graph share.

const Graph := preload("graph.gd")

var graph: Graph
var variables: PackedFloat64Array
## Events from triggers, waiting for the step to end.
var raised: Array[StringName]
## From the scene's units to those of the space around it.
var scale := 1.0
## Whether the game moves the character by the graph's ground motion.
var gives_ground := false
## A bit for each region that some layer has weight on, as of the latest step.
var layered := 0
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
