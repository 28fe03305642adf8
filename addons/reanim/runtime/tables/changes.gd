@tool
extends "imported.gd"
## Which nodes change, and when, so that posing from the key table touches no others.
## rust/reanim-bake/src/layout/changes.rs makes it. The lists hold the indices of layers.

## The properties of a node that some clip changes. The others are left to the user.
enum Tracked {
	POSITION = 1,
	ROTATION = 2,
	SCALE = 4,
	SKEW = 8,
	TRANSFORM = 15,
	PICTURE = 16,
	ALPHA = 32,
	VISIBILITY = 64,
	BLEND = 128,
}

## By layer, the Tracked bits of its Sprite2D or Marker2D. It and the lists are empty if Baked.
@export_storage var tracked: PackedByteArray
## The layers with any Tracked bit.
@export_storage var ever_posed: PackedInt32Array
## The layers whose transform ever changes.
@export_storage var ever_moving: PackedInt32Array
## The layers whose alpha ever changes.
@export_storage var ever_fading: PackedInt32Array
## The layers whose picture, visibility or blend mode ever changes.
@export_storage var ever_switching: PackedInt32Array

## By frame, the layers that move on the way to the next frame.
@export_storage var moving: Array
## By frame, the layers whose alpha changes on the way to the next frame, or that go blank.
@export_storage var restyling: Array
## By frame, the layers that differ from the frame before in a way that the two lists above miss.
@export_storage var stepping: Array

## For each layer with cues: an index into Data.cues for each frame, and one for the rest pose.
@export_storage var cues: Dictionary
## For each layer with cues: the Tracked bits of the node that shows them.
@export_storage var cue_tracked: Dictionary

var _transform_bits: PackedByteArray


## By layer, its Tracked bits masked with TRANSFORM.
func get_transform_bits() -> PackedByteArray:
	if _transform_bits.is_empty():
		for bits in tracked:
			_transform_bits.append(bits & Tracked.TRANSFORM)
	return _transform_bits
