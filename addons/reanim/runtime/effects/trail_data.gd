@tool
extends "effect_data.gd"
## A trail's tables. rust/reanim-bake/src/effects/trail.rs makes and describes them.

## A key of `pictures`.
@export_storage var picture := ""
@export_storage var most_points := 2
@export_storage var least_distance := 1.0
@export_storage var durations: PackedInt32Array
@export_storage var over_length: Array
@export_storage var over_time: Array
