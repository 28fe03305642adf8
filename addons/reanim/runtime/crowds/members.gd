@tool
extends "member_table.gd"
## Works out each crowd member's phase and position on demand, with the same sums as the shader.

const Data := preload("../data.gd")
const Clip := preload("../clip.gd")
## Time is counted in whole ticks. These are not the ticks of effects.
const TICKS_A_SECOND := 2048
## One cycle of a clip, as a whole number. Such numbers wrap exactly however long the game has run.
const CYCLE := 1 << 32

## The crowd's `time`, in seconds.
var time := 0.0
## The crowd's `ground_motion`.
var walks := false

var _data: Data


func _init(data: Data) -> void:
	_data = data


func get_ticks() -> int:
	return int(time * TICKS_A_SECOND) % CYCLE


func get_mode(id: int) -> int:
	return int(entries[id * ENTRIES + LOOK].y)


## The member's speed through its clip, in cycles a second.
func get_pace(id: int) -> float:
	return entries[id * ENTRIES + CLIP].w * TICKS_A_SECOND / CYCLE


func get_phase(id: int) -> float:
	var cycles := _get_cycles(id)
	return fposmod(cycles, 1) if get_mode(id) == Mode.LOOPS else cycles


## When its clip will end. INF if it loops, is paused or has ended already.
func get_end_time(id: int) -> float:
	var pace := get_pace(id)
	var left := (float(pace > 0) - get_phase(id)) / pace if pace else 0.0
	if left <= 0 or get_mode(id) != Mode.HOLDS:
		return INF
	return (floorf(time * TICKS_A_SECOND) + ceilf(left * TICKS_A_SECOND)) / TICKS_A_SECOND


func get_frame_count(id: int) -> float:
	return entries[id * ENTRIES + LOOK].z


func mark_removed(id: int) -> void:
	entries[id * ENTRIES + LOOK].y = Mode.REMOVED


## `look` is a row of the shader's table of looks.
func set_look(id: int, look: int) -> void:
	entries[id * ENTRIES + LOOK].x = look


func set_tint(id: int, tint: Color) -> void:
	entries[id * ENTRIES + TINT] = Vector4(tint.r, tint.g, tint.b, tint.a)


func get_transform(id: int) -> Transform2D:
	var axes := entries[id * ENTRIES + AXES]
	var origin := entries[id * ENTRIES + ORIGIN]
	var place := Transform2D(
		Vector2(axes.x, axes.y), Vector2(axes.z, axes.w), Vector2(origin.x, origin.y)
	)
	if walks:
		var cycles := _get_cycles(id)
		var loops := floorf(cycles) if get_mode(id) == Mode.LOOPS else 0.0
		var slid := loops * _get_stride(id) + _get_ground(id, cycles - loops)
		place.origin -= place.x * (slid - entries[id * ENTRIES + LOOK].w)
	return place


## Its average velocity, in pixels a second. Zero unless the clip loops, as it would soon stop.
func get_velocity(id: int) -> Vector2:
	if not walks or get_mode(id) != Mode.LOOPS:
		return Vector2.ZERO
	var axes := entries[id * ENTRIES + AXES]
	return Vector2(axes.x, axes.y) * -_get_stride(id) * get_pace(id)


## A null `clip` gives the rest pose. Call start() next.
func set_clip(id: int, clip: Clip) -> void:
	var frames := clip.count() if clip else 1
	entries[id * ENTRIES + CLIP] = Vector4(
		clip.first if clip else _data.frame_count, frames - 1, 0, 0
	)
	entries[id * ENTRIES + LOOK].y = Mode.LOOPS if clip and clip.loops else Mode.HOLDS
	entries[id * ENTRIES + LOOK].z = frames


## Makes the member play on from `place` and `phase`, as of now.
func start(id: int, place: Transform2D, phase: float, pace: float) -> void:
	var ticks := get_ticks()
	phase = fposmod(phase, 1) if get_mode(id) == Mode.LOOPS else clampf(phase, 0, 1)
	entries[id * ENTRIES + AXES] = Vector4(place.x.x, place.x.y, place.y.x, place.y.y)
	entries[id * ENTRIES + ORIGIN] = Vector4(
		place.origin.x, place.origin.y, ticks >> 16, ticks & 0xffff
	)
	entries[id * ENTRIES + CLIP].z = phase
	entries[id * ENTRIES + CLIP].w = roundf(clampf(pace / TICKS_A_SECOND, -0.25, 0.25) * CYCLE)
	entries[id * ENTRIES + LOOK].w = _get_ground(id, phase) if walks else 0.0


## The phase, plus the number of loops since start().
func _get_cycles(id: int) -> float:
	var origin := entries[id * ENTRIES + ORIGIN]
	var clip := entries[id * ENTRIES + CLIP]
	var elapsed := posmod(get_ticks() - (int(origin.z) << 16 | int(origin.w)), CYCLE)
	var cycles := clip.z + elapsed * clip.w / CYCLE
	return cycles if get_mode(id) == Mode.LOOPS else clampf(cycles, 0, 1)


func _get_ground(id: int, phase: float) -> float:
	var clip := entries[id * ENTRIES + CLIP]
	return _data.ground_at(clip.x + phase * clip.y) if clip.y else 0.0


## The ground that one cycle covers.
func _get_stride(id: int) -> float:
	return _get_ground(id, 1) - _get_ground(id, 0)
