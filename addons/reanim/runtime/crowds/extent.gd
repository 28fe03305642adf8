@tool
extends RefCounted
## Roughly where a crowd's members are, for culling and to speed up searches.
##
## A member's course is the straight line that it would follow at its average velocity.

## For how many seconds the bounds stay valid while any member walks.
const LOOK_AHEAD := 1.0

## The greatest factor by which any member is scaled.
var largest_scale := 0.0
## When get_bounds() must next be called.
var expires := INF

## By id: the position at time 0 in xy, and the velocity in zw.
var _courses: PackedVector4Array
## A box around all positions at the time `_since`. `_velocities` is one around all velocities.
var _places: Rect2
var _velocities: Rect2
var _since := 0.0
var _is_empty := true


func set_course(id: int, place: Transform2D, velocity: Vector2, time: float) -> void:
	if id >= _courses.size():
		_courses.resize(id + 1)
	var start := place.origin - velocity * time
	_courses[id] = Vector4(start.x, start.y, velocity.x, velocity.y)
	_catch_up(time)
	_places = Rect2(place.origin, Vector2.ZERO) if _is_empty else _places.expand(place.origin)
	_velocities = _velocities.expand(velocity)
	_is_empty = false
	var stretch := place.x.abs() + place.y.abs()
	largest_scale = maxf(largest_scale, maxf(stretch.x, stretch.y))


## For when the last member has gone.
func clear() -> void:
	_is_empty = true
	_velocities = Rect2()


## A box around every course, from now until `expires`.
func get_bounds(time: float) -> Rect2:
	_catch_up(time)
	expires = time + LOOK_AHEAD if _velocities.size else INF
	return _spread(LOOK_AHEAD)


## The ids, also of removed members, whose course is within `area` now.
func find_in(area: Rect2, time: float) -> PackedInt32Array:
	var found := PackedInt32Array()
	var id := 0
	for course in _courses:
		if area.has_point(Vector2(course.x + course.z * time, course.y + course.w * time)):
			found.append(id)
		id += 1
	return found


func _catch_up(time: float) -> void:
	if time != _since:
		_places = _spread(time - _since).abs().merge(_places)
		_since = time


func _spread(seconds: float) -> Rect2:
	return Rect2(
		_places.position + _velocities.position * seconds, _places.size + _velocities.size * seconds
	)
