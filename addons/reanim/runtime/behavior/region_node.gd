@tool
extends AnimationNodeExtension
## Gives an AnimationTree the clips that have weight in one region, and no others.

const Context := preload("context.gd")
const Sample := preload("sample.gd")
## The timing that this node reports to its tree. It is unused, as the graph keeps its own.
const NO_TIME: PackedFloat32Array = [0, 0, 0, 0, 0, 0]

var context: Context
## From a sample to its weight.
var weights: Dictionary


func _process_animation_node(_info: PackedFloat64Array, test_only: bool) -> PackedFloat32Array:
	if test_only:
		return NO_TIME
	var coasted := context.coasted
	var adds := false
	for sample: Sample in weights:
		if sample.is_additive:
			adds = true
		else:
			var time := (sample.phase + sample.rate * coasted) * sample.seconds
			var weight: float = weights[sample]
			blend_animation(sample.clip, time, 0, false, false, weight)
	if adds:
		_add()
	return NO_TIME


## Blends the additive clips. A tree sums each clip's difference from the rest pose, so a negative
## weight subtracts the first frame. Rotations do not commute, so that must come first.
func _add() -> void:
	for sample: Sample in weights:
		var weight: float = weights[sample]
		if sample.subtracts_first_frame:
			blend_animation(sample.clip, 0, 0, false, false, -weight)
		if sample.is_additive:
			var time := (sample.phase + sample.rate * context.coasted) * sample.seconds
			blend_animation(sample.clip, time, 0, false, false, weight)
