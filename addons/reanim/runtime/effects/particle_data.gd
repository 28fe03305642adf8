@tool
extends "effect_data.gd"
## A particle system's tables. rust/reanim-bake/src/effects/table.rs makes and describes them.

@export_storage var shader: Shader
@export_storage var table: Texture2D
@export_storage var mesh: Mesh
@export_storage var fade_ends := PackedInt32Array([0])
## Whether the file has a FadeOut emitter.
@export_storage var cross_fades := false
@export_storage var centres: Rect2
@export_storage var largest_scale := 0.0
## Of any cel, in pixels.
@export_storage var largest_side := 0
@export_storage var fills_screen := false
@export_storage var ticks_left_behind := 0
@export_storage var usual_count := 0.0
## Whether an emitter has DieIfOverloaded.
@export_storage var is_expendable := false
