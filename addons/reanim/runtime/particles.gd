@tool
class_name ReanimParticles
extends ReanimEffect
## The root of an imported particle system.
##
## It plays when it enters the tree, and frees itself at the end; see [ReanimEffect]. The importer
## has computed every particle's path, and a shader draws them all in one call. The node's
## [member CanvasItem.material] is not used.
## [codeblock]
## var splat = preload("res://PeaSplat.xml.compiled").instantiate()
## splat.position = pea.position
## add_child(splat)
## [/codeblock]

const ParticleData := preload("effects/particle_data.gd")
const Piece := preload("tables/piece.gd")
const Wake := preload("effects/wake.gd")
const _EVERYWHERE := Rect2(-1e6, -1e6, 2e6, 2e6)
# Half of what a FullScreen emitter fills in the editor: the game's window.
const _PREVIEW_FILL := Vector2(400, 300)

## While more than about this many particles are alive, a new effect with a
## [code]DieIfOverloaded[/code] emitter finishes without being drawn. The game uses 900, and 0 means
## no limit. Only effects that start while it is above 0 are counted.
static var overload_limit := 0
static var _particles_alive := 0.0

## Multiplies the size of each particle. Unlike [member Node2D.scale], it does not change the
## distances between them.
@export var particle_scale := 1.0:
	set(value):
		particle_scale = value
		queue_redraw()

# The arguments of set_picture(), stored so that a copy has them.
@export_storage var _picture: Variant
@export_storage var _cel := -1

var _tables: ParticleData
# Not a ShaderMaterial, which would be slower to make and would be saved with the node.
var _material: RID
# Whether the uniforms that _send_overrides() sets still have their defaults.
var _is_plain := true
var _is_fading := false
var _last_whole_ticks := 0
# Null unless some particles stay behind when the node moves.
var _wake: Wake
# Its share of `_particles_alive`.
var _overload_share := 0.0


## Ends the effect gradually, and then emits [signal ReanimEffect.finished]. It cross-fades to the
## file's [code]FadeOut[/code] emitter or, if there is none, stops spawning and fades over half a
## second. Calling it again, or after the end, does nothing.
func fade_out() -> void:
	if not _data:
		restart()
	if is_playing() and not _is_fading and _material:
		_is_fading = true
		var tick := floori(_get_ticks() + _ROUNDING)
		_end = mini(
			tick + _tables.fade_ends[_variation_index],
			EffectData.NEVER if _tables.cross_fades else _end
		)
		_set_uniform(&"fade_tick", tick)
		update_time()


## Replaces the picture of every emitter. [param picture] is a [Texture2D], the id of a picture that
## was imported with the effect, or [code]null[/code] to undo the replacement. A texture with the
## metadata [code]columns[/code] and [code]rows[/code] is a sprite sheet. If [param cel] is 0 or
## more, every particle shows that frame of the sheet. An unknown id logs an error and changes
## nothing.
func set_picture(picture: Variant, cel := -1) -> void:
	if picture and picture is not Texture2D:
		var data: EffectData = get_meta(_DATA_META) if has_meta(_DATA_META) else EffectData.new()
		if str(picture).to_upper() not in data.pictures:
			data.report_unknown("picture", str(picture), data.pictures.keys())
			return
	_picture = picture
	_cel = cel
	queue_redraw()


func _begin() -> void:
	_tables = _data
	if not _material:
		_material = _tables.take_material()
	if _is_fading:
		_is_fading = false
		_set_uniform(&"fade_tick", -1)
	if _tables.ticks_left_behind:
		_wake = null
		_set_uniform(&"last_move_tick", -1)
		set_notify_transform(true)
		_on_moved()
	if overload_limit > 0 and not Engine.is_editor_hint():
		_count_particles()


func _before_free() -> void:
	if _overload_share:
		_stop_counting()
	if _material:
		var is_reusable := _is_plain and not (_is_fading or _last_whole_ticks or _wake)
		_tables.give_back_material(_material, is_reusable)


func _stop_counting() -> void:
	_particles_alive -= _overload_share
	_overload_share = 0


func _count_particles() -> void:
	_stop_counting()
	if not finished.is_connected(_stop_counting):
		finished.connect(_stop_counting)
	_overload_share = _tables.usual_count
	if _tables.is_expendable and _particles_alive > overload_limit:
		_overload_share = 0
		_end = 0
		queue_redraw()
	_particles_alive += _overload_share


func _show_time() -> void:
	if not _material:
		return
	var ticks := _ticks + _ROUNDING
	if ticks >= 1 or _last_whole_ticks:
		_last_whole_ticks = int(minf(ticks, EffectData.NEVER - 1))
		_set_uniform(&"whole_ticks", _last_whole_ticks)
	if _rate:
		# This brings the shaders' time up to date.
		_time.get_texture()
	var clock := Vector4(fmod(ticks, 1), _rate, _time.for_shaders(), _variation_index)
	RenderingServer.material_set_param(_material, &"clock", clock)


func _draw_effect() -> void:
	if not _material or not _end:
		return
	var item := get_canvas_item()
	var texture := _tables.atlas
	var side := float(_tables.largest_side)
	var is_plain := tint == Color.WHITE and flash == Color.BLACK and particle_scale == 1
	is_plain = is_plain and not _picture and _cel < 0 and not Engine.is_editor_hint()
	if not (is_plain and _is_plain):
		_is_plain = is_plain
		var picture := _get_picture()
		_send_overrides(picture)
		if picture:
			texture = picture.atlas
			side = maxf(picture.region.size.x, picture.region.size.y)
	var area := _tables.centres.grow(side * (1 + _tables.largest_scale * absf(particle_scale)))
	var is_unbounded := _tables.fills_screen or _tables.ticks_left_behind > 0
	RenderingServer.canvas_item_set_custom_rect(item, true, _EVERYWHERE if is_unbounded else area)
	RenderingServer.canvas_item_set_material(item, _material)
	if use_parent_material:
		RenderingServer.canvas_item_set_use_parent_material(item, false)
	draw_mesh(_tables.mesh, texture)


func _send_overrides(picture: AtlasTexture) -> void:
	var region := picture.region if picture else Rect2()
	_set_uniform(
		&"picture_region",
		Vector4(region.position.x, region.position.y, region.size.x, region.size.y)
	)
	if picture:
		_set_uniform(&"picture_grid", picture.get_meta(&"grid"))
	_set_uniform(&"forced_frame", float(_cel))
	_set_uniform(&"particle_scale", particle_scale)
	# As vectors, which Godot does not convert to linear colour.
	_set_uniform(&"tint", Vector4(tint.r, tint.g, tint.b, tint.a))
	_set_uniform(&"flash", Vector4(flash.r, flash.g, flash.b, flash.a))
	if Engine.is_editor_hint():
		_set_uniform(&"fill_reach", _PREVIEW_FILL)


# The replacement, with its columns and rows as the metadata `grid`. Null if there is none.
func _get_picture() -> AtlasTexture:
	var source: Texture2D = _picture if _picture is Texture2D else null
	var grid := Vector2i.ONE
	if source:
		var columns: int = source.get_meta(&"columns", 1)
		var rows: int = source.get_meta(&"rows", 1)
		grid = Vector2i(columns, rows).maxi(1)
	elif _picture and str(_picture).to_upper() in _tables.pictures:
		source = _tables.pictures[str(_picture).to_upper()][0]
		grid = _tables.pictures[str(_picture).to_upper()][1]
	else:
		return null
	var picture := Piece.locate(source)
	picture.set_meta(&"grid", Vector2(grid))
	return picture


func _on_moved() -> void:
	if not _tables.ticks_left_behind or not is_inside_tree():
		return
	if not _wake:
		_wake = Wake.new(_tables.ticks_left_behind, _tables.last_birth_left_behind)
		_wake.start_at(global_position)
		_set_uniform(&"wake_spacing", _wake.spacing)
	var step := _time.delta * _rate if _rate else _last_step
	if _wake.move_to(global_position, _get_ticks(), step):
		_set_uniform(&"wake", _wake.positions)
		_set_uniform(&"last_move_tick", _wake.get_last_move())


func _set_uniform(uniform: StringName, value: Variant) -> void:
	RenderingServer.material_set_param(_material, uniform, value)
