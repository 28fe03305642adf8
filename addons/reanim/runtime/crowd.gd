@icon("../icons/crowd.svg")
class_name ReanimCrowd
extends MultiMeshInstance2D
## Thousands of one character in one draw call, animated on the GPU.
##
## Members have no fades, events or attachments. [method add] gives the id that the other methods
## take; it may be given out again after [method remove].

## A member's entries: both axes; origin and the tick it started at, in two halves; first frame,
## intervals, phase at the start and rate; look, whether it loops, and frames; tint.
enum { AXES, ORIGIN, CLIP, LOOK, TINT, ENTRIES }

const Data := preload("data.gd")
const Baked := preload("baked.gd")
const Appearance := preload("instance/appearance.gd")
const Runtime := preload("instance/runtime.gd")
const TICKS_A_SECOND := 2048
const CYCLE := 1 << 32

## An animation imported with the Baked layout. Set it before adding members.
@export var character: PackedScene:
	set = _set_character
## Draws members lower on the screen in front.
@export var y_order := false:
	set(value):
		y_order = value
		for id in _order.size():
			if _order[id].x != INF:
				_set_depth(id, _members[id * ENTRIES + ORIGIN].y)
## Multiplies the rate of every member.
@export var speed_scale := 1.0

## Seconds that the crowd has run. It stands still while the tree is paused.
var time := 0.0
## The number of members. Read only.
var count: int:
	get:
		return _order.size() - _free.size()

var _data: Data
var _looks: Array = [&""]
var _members: PackedVector4Array
## For each id, its depth (infinite if it is free) and itself.
var _order: PackedVector2Array
var _free: PackedInt32Array
var _origins: Rect2
var _largest_scale := 0.0
var _members_changed := false
var _order_changed := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		time += get_process_delta_time() * maxf(speed_scale, 0)
		(material as ShaderMaterial).set_shader_parameter(&"ticks", _ticks())


## An [param fps] of 0 is the clip's own rate.
func add(
	place: Transform2D, clip: StringName, phase := 0.0, fps := 0.0, look := &"", tint := Color.WHITE
) -> int:
	if not _data:
		push_error("Set the crowd's character before adding members")
		return -1
	if _free.is_empty():
		_free.append(_order.size())
		_order.append(Vector2(INF, _order.size()))
		_members.resize(_members.size() + ENTRIES)
	var id := _free[-1]
	_free.resize(_free.size() - 1)
	_set_depth(id, 0)
	_members[id * ENTRIES + CLIP] = Vector4(_data.frame_count, 0, 0, 0)
	_members[id * ENTRIES + LOOK] = Vector4(0, 0, 1, 0)
	set_member_transform(id, place)
	play(id, clip, phase, fps)
	set_member_look(id, look)
	set_member_tint(id, tint)
	return id


func remove(id: int) -> void:
	if _change(id):
		_order[id].x = INF
		_free.append(id)
		_order_changed = true


func play(id: int, clip: StringName, phase := 0.0, fps := 0.0) -> void:
	var found := _data.find_clip(clip) if _change(id) else null
	if found:
		_members[id * ENTRIES + CLIP] = Vector4(found.first, found.count() - 1, 0, 0)
		_members[id * ENTRIES + LOOK].y = int(found.loops)
		_members[id * ENTRIES + LOOK].z = found.count()
		_restart(id, phase, fps if fps else found.fps)


func get_member_phase(id: int) -> float:
	var origin := _members[id * ENTRIES + ORIGIN]
	var clip := _members[id * ENTRIES + CLIP]
	var travel := posmod(_ticks() - (int(origin.z) << 16 | int(origin.w)), CYCLE) * int(clip.w)
	if _members[id * ENTRIES + LOOK].y:
		return fposmod(clip.z + float(travel % CYCLE) / CYCLE, 1)
	return clampf(clip.z + float(travel) / CYCLE, 0, 1)


## Keeps the phase. 0 pauses; below 0 reverses.
func set_member_fps(id: int, fps: float) -> void:
	if _change(id):
		_restart(id, get_member_phase(id), fps)


func get_member_transform(id: int) -> Transform2D:
	var axes := _members[id * ENTRIES + AXES]
	var origin := _members[id * ENTRIES + ORIGIN]
	return Transform2D(
		Vector2(axes.x, axes.y), Vector2(axes.z, axes.w), Vector2(origin.x, origin.y)
	)


func set_member_transform(id: int, place: Transform2D) -> void:
	if _change(id):
		_members[id * ENTRIES + AXES] = Vector4(place.x.x, place.x.y, place.y.x, place.y.y)
		_members[id * ENTRIES + ORIGIN].x = place.origin.x
		_members[id * ENTRIES + ORIGIN].y = place.origin.y
		_origins = _origins.expand(place.origin) if count > 1 else Rect2(place.origin, Vector2.ZERO)
		var stretch := place.x.abs() + place.y.abs()
		_largest_scale = maxf(_largest_scale, maxf(stretch.x, stretch.y))
		if y_order:
			_set_depth(id, place.origin.y)


func set_member_look(id: int, look: StringName) -> void:
	if look not in _looks:
		_data.report_unknown("look", look, _data.looks.keys())
	elif _change(id):
		_members[id * ENTRIES + LOOK].x = _looks.find(look)


## Channels above 1 flash the member.
func set_member_tint(id: int, tint: Color) -> void:
	if _change(id):
		_members[id * ENTRIES + TINT] = Vector4(tint.r, tint.g, tint.b, tint.a)


func _set_character(scene: PackedScene) -> void:
	character = scene
	_data = null
	_members.clear()
	_order.clear()
	_free.clear()
	multimesh = null
	set_process_internal(false)
	var sample := scene.instantiate() if scene else null
	if sample is Reanim and Runtime.data_of(sample).baked:
		_prepare(sample as Reanim)
	elif sample:
		push_error("A crowd needs %s imported with the Baked layout" % scene.resource_path)
	if sample:
		sample.free()


func _prepare(sample: Reanim) -> void:
	_data = Runtime.data_of(sample)
	_looks = [&""] + _data.looks.keys()
	var words := PackedInt32Array()
	var appearance := Appearance.new(_data)
	for look: StringName in _looks:
		appearance.update(look)
		words += appearance.to_words()
	var shaded := _data.baked.new_material("crowd")
	shaded.set_shader_parameter(&"appearance", _data.baked.appearance_texture(words))
	material = shaded
	texture = (sample.get_node(^"Mesh") as MeshInstance2D).texture
	if texture_filter == TEXTURE_FILTER_PARENT_NODE:
		texture_filter = sample.texture_filter
	multimesh = MultiMesh.new()
	multimesh.mesh = _data.baked.mesh_of(Vector2i(0, _data.layers.size()))
	set_process_internal(true)


func _ticks() -> int:
	return int(time * TICKS_A_SECOND) % CYCLE


func _restart(id: int, phase: float, fps: float) -> void:
	var cycles_a_tick := fps / _members[id * ENTRIES + LOOK].z / TICKS_A_SECOND
	_members[id * ENTRIES + ORIGIN].z = _ticks() >> 16
	_members[id * ENTRIES + ORIGIN].w = _ticks() & 0xffff
	_members[id * ENTRIES + CLIP].z = phase
	_members[id * ENTRIES + CLIP].w = roundf(clampf(cycles_a_tick, -0.25, 0.25) * CYCLE)


func _set_depth(id: int, y: float) -> void:
	var depth := y if y_order else 0.0
	if _order[id].x != depth:
		_order[id].x = depth
		_order_changed = true
		_change(id)


## Whether there is such a member. However many change in a frame, they are uploaded once.
func _change(id: int) -> bool:
	if id < 0 or id >= _order.size() or _order[id].x == INF:
		push_error("The crowd has no member %d" % id)
		return false
	if not _members_changed:
		_members_changed = true
		_upload.call_deferred()
	return true


func _upload() -> void:
	_members_changed = false
	if not _data:
		return
	_upload_table(&"members", Baked.table_image(_members.to_byte_array()))
	if _order_changed:
		_order_changed = false
		var sorted := _order.duplicate()
		sorted.sort()
		_upload_table(&"order", Baked.table_image(sorted.to_byte_array()))
	if multimesh.instance_count < count:
		_reserve(nearest_po2(count))
	multimesh.visible_instance_count = count
	var reach := _data.baked.bounds.position.abs().max(_data.baked.bounds.end.abs())
	var area := _origins.grow(maxf(reach.x, reach.y) * _largest_scale)
	var corner := Vector3(area.position.x, area.position.y, 0)
	multimesh.custom_aabb = AABB(corner, Vector3(area.size.x, area.size.y, 0))
	(material as ShaderMaterial).set_shader_parameter(&"ticks", _ticks())
	queue_redraw()


func _upload_table(uniform: StringName, image: Image) -> void:
	var shaded := material as ShaderMaterial
	var table: ImageTexture = shaded.get_shader_parameter(uniform)
	if table and Vector2i(table.get_size()) == image.get_size():
		table.update(image)
	else:
		shaded.set_shader_parameter(uniform, ImageTexture.create_from_image(image))


## Instances keep the identity: the shader places them, so that sorting moves only their ids.
func _reserve(instances: int) -> void:
	var identities := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0])
	while identities.size() < instances * 8:
		identities += identities
	multimesh.instance_count = instances
	multimesh.buffer = identities
