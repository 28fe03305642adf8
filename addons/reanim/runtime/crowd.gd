@icon("../icons/crowd.svg")
class_name ReanimCrowd
extends MultiMeshInstance2D
## Draws thousands of copies of one character in one draw call, animated and moved on the GPU.
##
## Each copy is a [i]member[/i]. [method add] returns the id that the other methods take. An unknown
## id logs an error and changes nothing, and so does a transform, a phase or a rate that is not
## finite.[br][br]Members have no fades, events, attachments or text. The crowd is drawn only in a
## running game, and a duplicate of it has no members. It sets its own [code]multimesh[/code],
## [code]texture[/code] and [code]material[/code].
## [codeblock]
## $Crowd.character = preload("res://Zombie.reanim.compiled")
## var id = $Crowd.add(Transform2D(0, Vector2(800, 300)), "walk", randf())
## [/codeblock]

## Emitted when a member's clip that does not loop reaches its end or, in reverse, its start. The
## member stays on that frame. The handler may remove it or play another clip.
signal member_finished(id: int, clip: StringName)

const Data := preload("data.gd")
const Baked := preload("baked.gd")
const Appearance := preload("instance/appearance.gd")
const Runtime := preload("instance/runtime.gd")
const Piece := preload("tables/piece.gd")
const Members := preload("crowds/members.gd")
const DrawOrder := preload("crowds/draw_order.gd")
const Endings := preload("crowds/endings.gd")
const Extent := preload("crowds/extent.gd")
# Seconds between two sorts of the members that walk up or down the screen.
const _SORT_INTERVAL := 0.1

## The animation to draw, which must be imported with the Baked layout. Any other scene logs an
## error. Setting it removes every member.
@export var character: PackedScene:
	set = _set_character
## If [code]true[/code], members with a greater y are drawn in front. Those that walk up or down are
## sorted ten times a second. If [code]false[/code], members are drawn in the order of their ids.
@export var y_order := false:
	set(value):
		y_order = value
		_order = DrawOrder.new()
		_restart_all()
## If [code]true[/code], members walk along their own x axes, as far as the [code]_ground[/code]
## layer of their clips says. [method get_member_transform] returns where they are. Changing it
## leaves them where they stand.
@export var ground_motion := false:
	set(value):
		ground_motion = value
		_restart_all()
## Multiplies time for every member. 0 freezes them, and a negative value counts as 0.
@export var speed_scale := 1.0
## A texture to draw under each member, with that member's transform and its tint's alpha.
## [code]null[/code] draws none.
@export var shadow: Texture2D:
	set(value):
		shadow = value
		_upload_soon()
## The centre of [member shadow], in a member's coordinates.
@export var shadow_offset: Vector2:
	set(value):
		shadow_offset = value
		_upload_soon()

## The seconds that the crowd has run, which stand still while it is paused or has no
## [member character]. Increasing it advances the members. Decreasing it leaves them as they are. A
## value that is not finite is ignored.
var time := 0.0:
	set(value):
		time = value if is_finite(value) else time
		if _members and time < _members.time:
			# Rewinds the endings' own time, before the members set theirs again.
			_endings.pass_until(time, _on_clip_ended)
			_restart_all()
		elif _members:
			_members.time = time
## The number of members, not counting removed ones. Read-only.
var count: int:
	get:
		return _clip_names.size() - _free_ids.size()

var _data: Data
var _members: Members
var _order := DrawOrder.new()
var _endings := Endings.new()
var _extent: Extent
# The name of each member's clip, by id.
var _clip_names: Array[StringName]
var _free_ids: PackedInt32Array
# From each look in use to its row in `_look_words`, the table of looks that the shader reads.
var _looks: Dictionary[StringName, int]
var _look_words: PackedInt32Array
# How far a walker can be from where its average speed would put it, in the file's pixels.
var _ground_range := 0.0
# The ids of the members whose y changes as they walk.
var _changing_depth: Dictionary[int, bool]
var _next_sort := 0.0
var _is_upload_due := false
# The shadow and its offset as the shader has them. Emptied when another setting changes.
var _shown_settings: Array


func _notification(what: int) -> void:
	if what != NOTIFICATION_INTERNAL_PROCESS:
		return
	time += get_process_delta_time() * maxf(speed_scale, 0)
	_set_uniform(&"ticks", _members.get_ticks())
	if time >= _extent.expires:
		_update_bounds()
	if _changing_depth and time >= _next_sort:
		_next_sort = time + _SORT_INTERVAL
		for id in _changing_depth:
			_order.set_depth(id, _members.get_transform(id).origin.y)
		_upload_soon()
	_endings.pass_until(time, _on_clip_ended)


## Adds a member with the transform [param place] and returns its id. See [method play] for
## [param clip], [param phase] and [param fps], [method set_member_look] for [param look], and
## [method set_member_tint] for [param tint]. Logs an error and returns -1 if there is no valid
## [member character] or a number is not finite. With an unknown clip it logs an error, and adds the
## member in the rest pose.
func add(
	place: Transform2D, clip: StringName, phase := 0.0, fps := 0.0, look := &"", tint := Color.WHITE
) -> int:
	if not _data:
		push_error("Set the crowd's character before adding members")
		return -1
	if not _is_finite(phase + fps, place):
		return -1
	var id := _free_ids[-1] if _free_ids else _clip_names.size()
	if _free_ids:
		_free_ids.resize(_free_ids.size() - 1)
	else:
		_members.make_room_for(id)
		_clip_names.append(&"")
	var found := _data.find_clip(clip)
	_members.set_clip(id, found)
	_play(id, found, place, phase, fps)
	set_member_look(id, look)
	set_member_tint(id, tint)
	return id


## Removes a member, without emitting [signal member_finished]. A later [method add] may reuse its
## id.
func remove(id: int) -> void:
	if _check_id(id):
		_members.mark_removed(id)
		_free_ids.append(id)
		_endings.set_time(id, INF)
		_changing_depth.erase(id)
		_mark_changed(id)
		if count == 0:
			_extent.clear()


## Starts [param clip] at [param phase], from 0 to 1, where the member stands. It loops if the
## Import dock says so. An [param fps] of 0 uses the clip's own rate. A negative one plays it
## backwards, and then a [param phase] of 0 means the end. An unknown clip logs an error and changes
## nothing.
func play(id: int, clip: StringName, phase := 0.0, fps := 0.0) -> void:
	var found := _data.find_clip(clip) if _check_id(id) and _is_finite(phase + fps) else null
	if found:
		var place := _members.get_transform(id)
		_members.set_clip(id, found)
		_play(id, found, place, phase, fps)


## Returns the member's position in its clip, from 0 to 1. Returns 0 for an unknown id.
func get_member_phase(id: int) -> float:
	return _members.get_phase(id) if _check_id(id) else 0.0


## Sets the frame rate of the member's clip, keeping its phase and position. 0 pauses it, and a
## negative value plays it backwards.
func set_member_fps(id: int, fps: float) -> void:
	if _check_id(id) and _is_finite(fps):
		var frames := _members.get_frame_count(id)
		_start(id, _members.get_transform(id), _members.get_phase(id), fps / frames)


## Returns the member's transform in the crowd's coordinates, including the distance that it has
## walked. Returns the identity for an unknown id.
func get_member_transform(id: int) -> Transform2D:
	return _members.get_transform(id) if _check_id(id) else Transform2D()


## Moves the member, keeping its clip and phase. With [member ground_motion], it walks on from
## there.
func set_member_transform(id: int, place: Transform2D) -> void:
	if _check_id(id) and _is_finite(0, place):
		_start(id, place, _members.get_phase(id), _members.get_pace(id))


## Sets the member's look, as [member Reanim.look] does, so several can be combined. An unknown name
## is skipped, and logs an error the first time.
func set_member_look(id: int, look: StringName) -> void:
	if _check_id(id):
		_members.set_look(id, _find_look(look))
		_mark_changed(id)


## Multiplies the member's colour by [param tint]. Channels above 1 brighten it, like a flash.
func set_member_tint(id: int, tint: Color) -> void:
	if _check_id(id):
		_members.set_tint(id, tint)
		_mark_changed(id)


## Returns the ids, in ascending order, of the members whose origins are inside [param area], in the
## crowd's coordinates. It checks every member, so call it sparingly in a large crowd.
func get_members_in(area: Rect2) -> PackedInt32Array:
	var found := PackedInt32Array()
	area = area.abs()
	for id in _extent.find_in(area.grow(_get_slack() + 1), time) if _data else PackedInt32Array():
		var is_there := _members.get_mode(id) != Members.Mode.REMOVED
		if is_there and area.has_point(_members.get_transform(id).origin):
			found.append(id)
	return found


func _set_character(scene: PackedScene) -> void:
	character = scene
	_data = null
	_endings.clear()
	_clip_names.clear()
	_free_ids.clear()
	_changing_depth.clear()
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
	_members = Members.new(_data)
	_members.time = time
	_members.walks = ground_motion
	_order = DrawOrder.new()
	_endings = Endings.new()
	_extent = Extent.new()
	_looks.clear()
	_look_words.clear()
	_shown_settings = []
	_ground_range = 0
	for clip: Data.Clip in _data.clips.values() if _data.ground else []:
		var slid := _data.ground.slice(clip.first, clip.last + 1)
		slid.sort()
		_ground_range = maxf(_ground_range, 2 * (slid[-1] - slid[0]))
	material = _data.baked.new_material("crowd")
	var ground := Baked.table_image(_data.ground.to_byte_array())
	_set_uniform(&"ground", ImageTexture.create_from_image(ground))
	_find_look(&"")
	texture = (sample.get_node(^"Mesh") as MeshInstance2D).texture
	if texture_filter == TEXTURE_FILTER_PARENT_NODE:
		texture_filter = sample.texture_filter
	multimesh = MultiMesh.new()
	multimesh.mesh = _data.baked.mesh_of(Vector2i(0, _data.layers.size()))
	set_process_internal(true)


func _check_id(id: int) -> bool:
	if id < 0 or id >= _clip_names.size() or _members.get_mode(id) == Members.Mode.REMOVED:
		push_error("The crowd has no member %d" % id)
		return false
	return true


func _is_finite(number: float, place := Transform2D()) -> bool:
	if not (is_finite(number) and place.is_finite()):
		push_error("%s: a member's transform, phase and rate must be finite" % name)
		return false
	return true


func _find_look(look: StringName) -> int:
	if look not in _looks:
		var appearance := Appearance.new(_data)
		appearance.update(look)
		_looks[look] = _looks.size()
		_look_words.append_array(appearance.to_words())
		_set_uniform(&"appearance", _data.baked.appearance_texture(_look_words))
	return _looks[look]


# `clip` is null if its name was unknown, which gives the rest pose.
func _play(id: int, clip: Data.Clip, place: Transform2D, phase: float, fps: float) -> void:
	_endings.set_time(id, INF)
	_clip_names[id] = clip.name if clip else &""
	var pace := (fps if fps else clip.fps) / clip.count() if clip else 0.0
	var starts_at_end := pace < 0 and phase == 0 and not clip.loops
	_start(id, place, 1.0 if starts_at_end else phase, pace)


# `pace` is in cycles a second.
func _start(id: int, place: Transform2D, phase: float, pace: float) -> void:
	_members.start(id, place, phase, pace)
	_extent.set_course(id, place, _members.get_velocity(id), time)
	if not _endings.is_due(id, time):
		_endings.set_time(id, _members.get_end_time(id))
	if y_order:
		_order.set_depth(id, place.origin.y)
	# Not a test for 0: rounding leaves a tiny y in an axis that is rotated by 180 degrees.
	if y_order and ground_motion and absf(place.x.y) > 0.001:
		_changing_depth[id] = true
	elif _changing_depth:
		_changing_depth.erase(id)
	_mark_changed(id)


# Starts every member again from its current place and phase, so that none jumps when `y_order` or
# `ground_motion` changes, or when `time` is set back.
func _restart_all() -> void:
	if not _data:
		return
	var walked := _members.walks
	var time_before := _members.time
	for id in _clip_names.size():
		_members.walks = walked
		_members.time = time_before
		var place := _members.get_transform(id)
		var phase := _members.get_phase(id)
		_members.walks = ground_motion
		_members.time = time
		if _members.get_mode(id) != Members.Mode.REMOVED:
			_start(id, place, phase, _members.get_pace(id))
		elif y_order:
			_order.set_depth(id, 0)
	_members.walks = ground_motion
	_members.time = time
	_shown_settings = []
	_upload_soon()


func _on_clip_ended(id: int) -> void:
	member_finished.emit(id, _clip_names[id])


func _mark_changed(id: int) -> void:
	_members.mark_changed(id)
	_upload_soon()


# However much changes in a frame, it is uploaded once.
func _upload_soon() -> void:
	if not _is_upload_due:
		_is_upload_due = true
		_upload.call_deferred()


func _upload() -> void:
	_is_upload_due = false
	if not _data or _clip_names.is_empty():
		return
	_members.upload()
	_order.upload()
	if multimesh.instance_count < _members.capacity:
		_reserve(_members.capacity)
	if _shown_settings != [shadow, shadow_offset]:
		_show_settings()
	multimesh.visible_instance_count = _clip_names.size() if count else 0
	_set_uniform(&"ticks", _members.get_ticks())
	_update_bounds()


func _show_settings() -> void:
	_shown_settings = [shadow, shadow_offset]
	_set_uniform(&"is_ordered", y_order)
	_set_uniform(&"order", _order.texture if y_order else null)
	_set_uniform(&"walks", ground_motion and not _data.ground.is_empty())
	var layers := Vector2i(0, _data.layers.size())
	multimesh.mesh = _data.baked.mesh_with_shadow() if shadow else _data.baked.mesh_of(layers)
	if shadow:
		var located := Piece.locate(shadow)
		var size := located.region.size
		var page := located.atlas.get_size()
		_set_uniform(&"shadow", located.atlas)
		_set_uniform(&"shadow_rect", Rect2(shadow_offset - size / 2, size))
		_set_uniform(&"shadow_region", Rect2(located.region.position / page, size / page))


func _update_bounds() -> void:
	var reach := _data.baked.bounds.position.abs().max(_data.baked.bounds.end.abs())
	var radius := maxf(reach.x, reach.y)
	if shadow:
		radius = maxf(radius, shadow_offset.length() + shadow.get_size().length())
	var area := _extent.get_bounds(time).grow(radius * _extent.largest_scale + _get_slack())
	var corner := Vector3(area.position.x, area.position.y, 0)
	multimesh.custom_aabb = AABB(corner, Vector3(area.size.x, area.size.y, 0))
	queue_redraw()


# How far any member can be from where its average speed would put it, in the crowd's coordinates.
func _get_slack() -> float:
	return _ground_range * _extent.largest_scale if ground_motion and _data else 0.0


# Every instance keeps the identity transform. The shader places them, so a sort moves only ids.
func _reserve(instances: int) -> void:
	var identities := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0])
	while identities.size() < instances * 8:
		identities += identities
	multimesh.instance_count = instances
	multimesh.buffer = identities
	_set_uniform(&"members", _members.texture)
	_set_uniform(&"page_size", _members.page_size)


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
