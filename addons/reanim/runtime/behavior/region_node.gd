@tool
extends AnimationNodeExtension
## Hands an AnimationTree the clips that have weight, and no others.

const Sample := preload("sample.gd")

## From a sample to its weight.
var weights: Dictionary


func _process_animation_node(_info: PackedFloat64Array, test_only: bool) -> PackedFloat32Array:
	if not test_only:
		for sample: Sample in weights:
			var weight: float = weights[sample]
			blend_animation(sample.clip, sample.phase * sample.seconds, 0, false, false, weight)
	return [0, 0, 0, 0, 0, 0]
