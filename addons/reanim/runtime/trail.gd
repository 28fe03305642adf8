@tool
class_name ReanimTrail
extends ReanimEffect
## The root of an imported trail: a ribbon through the node's last few positions.
##
## Add it as a child of the node that moves. It is drawn behind its parent, shows nothing until it
## has moved, and keeps its length when it stops. See [ReanimEffect] for the other members.

const TrailData := preload("effects/trail_data.gd")
# How long fade_out() takes, in ticks.
const _FADE := 50
# After a longer time the node is taken to have stood still.
const _MOST_TICKS_A_MOVE := 10

var _tables: TrailData
# Global positions, the newest first.
var _points: PackedVector2Array
var _last_position: Vector2
var _last_tick := 0
var _first_frame := 0
var _is_fading := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		queue_redraw()


## Fades the ribbon out over half a second, and then emits [signal ReanimEffect.finished]. A trail
## that is due to end sooner still does. Calling it again, or after the end, does nothing.
func fade_out() -> void:
	if not _data:
		restart()
	if is_playing() and not _is_fading:
		_is_fading = true
		_end = mini(_end, floori(_get_ticks() + _ROUNDING) + _FADE)
		update_time()


func _begin() -> void:
	_is_fading = false
	_first_frame = Engine.get_process_frames()
	_tables = _data
	_points.clear()
	set_notify_transform(true)
	_on_moved()


func _before_free() -> void:
	pass


func _show_time() -> void:
	if _tables.over_time:
		var moments: PackedVector2Array = _tables.over_time[_variation_index]
		set_process_internal(_rate > 0 and (_is_fading or moments.size() > 1))
		queue_redraw()


func _on_moved() -> void:
	if not is_inside_tree():
		return
	# Setting its position just after adding it must not draw a ribbon from where it was.
	if _get_ticks() == 0 and Engine.get_process_frames() <= _first_frame + 1:
		_points.clear()
	var tick := floori(_get_ticks() + _ROUNDING)
	if not _points:
		_points.append(global_position)
	elif tick == _last_tick and _points.size() > 1 and _rate > 0:
		_points[0] = global_position
	elif speed > 0:
		# The game adds a point each tick, so the length must not depend on the frame rate.
		var steps := clampi(tick - _last_tick, 1, _MOST_TICKS_A_MOVE)
		for step in steps:
			var point := _last_position.lerp(global_position, (step + 1.0) / steps)
			if _points[0].distance_to(point) >= _tables.least_distance:
				_points.insert(0, point)
		_points.resize(mini(_points.size(), _tables.most_points))
	_last_tick = tick
	_last_position = global_position
	queue_redraw()


func _draw_effect() -> void:
	var count := _points.size()
	var drawn := _get_drawn_transform()
	if count < 2 or _tables.picture not in _tables.pictures or not drawn.determinant():
		return
	var points := drawn.affine_inverse() * _points
	var picture: AtlasTexture = _tables.pictures[_tables.picture][0]
	var over_length: PackedVector2Array = _tables.over_length[_variation_index]
	var over_time := _get_width_and_alpha()
	if _is_fading:
		over_time.y *= minf((_end - _get_ticks()) / _FADE, 1)
	var vertices := PackedVector2Array()
	var uvs := PackedVector2Array()
	var colours := PackedColorArray()
	var indices := PackedInt32Array()
	var side := Vector2.ZERO
	for index in count:
		side = _get_side(points, index, side)
		# The table has a row for each count of points from 2 up. x is the width, and y the alpha.
		var size := over_length[(count * (count - 1) >> 1) - 1 + index] * over_time
		var colour := tint + Color(flash * flash.a, 0)
		colour.a *= clampf(size.y, 0, 1)
		for v in 2:
			vertices.append(points[index] + side * size.x * (v * 2 - 1))
			var within := picture.region.size * Vector2(index / (count - 1.0), v)
			uvs.append((picture.region.position + within) / picture.atlas.get_size())
			colours.append(colour)
		for corner: int in [-2, -1, 0, 0, -1, 1] if index else []:
			indices.append(index * 2 + corner)
	RenderingServer.canvas_item_add_triangle_array(
		get_canvas_item(), indices, vertices, colours, uvs, [], [], picture.atlas.get_rid()
	)


func _get_width_and_alpha() -> Vector2:
	var moments: PackedVector2Array = _tables.over_time[_variation_index]
	var duration := _tables.durations[_variation_index]
	var at := minf(fmod(_get_ticks(), duration) / maxf(duration - 1, 1), 1) * (moments.size() - 1)
	return moments[floori(at)].lerp(moments[ceili(at)], at - floorf(at))


# The unit vector from a point to the ribbon's edge. Where it turns right back, that is `previous`.
static func _get_side(points: PackedVector2Array, index: int, previous: Vector2) -> Vector2:
	var along := Vector2.ZERO
	if index > 0:
		along += points[index - 1].direction_to(points[index])
	if index < points.size() - 1:
		along += points[index].direction_to(points[index + 1])
	return previous if along.is_zero_approx() else -along.normalized().orthogonal()
