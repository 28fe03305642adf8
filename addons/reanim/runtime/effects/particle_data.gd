@tool
extends "effect_data.gd"
## A particle system's tables. rust/reanim-bake/src/effects/table.rs makes and describes them.

const SharedTime := preload("../time/shared_time.gd")
const MOST_SPARES := 512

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
@export_storage var last_birth_left_behind := 0
@export_storage var usual_count := 0.0
## Whether an emitter has DieIfOverloaded.
@export_storage var is_expendable := false

var _spare_materials: Array[RID]


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for material in _spare_materials:
			RenderingServer.free_rid(material)


## A new or reused material. The RID is invalid if the file has never been imported successfully.
func take_material() -> RID:
	if _spare_materials:
		return _spare_materials.pop_back()
	if not shader:
		return RID()
	var material := RenderingServer.material_create()
	var time := SharedTime.instance.get_texture()
	RenderingServer.material_set_shader(material, shader.get_rid())
	RenderingServer.material_set_param(material, &"table", table.get_rid())
	RenderingServer.material_set_param(material, &"reanim_time", time.get_rid())
	return material


## Pass true for `is_reusable` if every uniform but `clock` still has its default.
func give_back_material(material: RID, is_reusable: bool) -> void:
	if is_reusable and _spare_materials.size() < MOST_SPARES and not Engine.is_editor_hint():
		_spare_materials.append(material)
	else:
		RenderingServer.free_rid(material)
