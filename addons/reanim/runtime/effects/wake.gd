@tool
extends RefCounted
## Where an effect has lately been, for the particles that it leaves behind.

## As in particles.gdshader.
const SIZE := 64

## A ring of global positions, `spacing` ticks apart. After it comes the position at the start.
var positions: PackedVector2Array
var spacing: int

## The tick since which the effect has been at `_position`.
var _moved_at := 0.0
var _position: Vector2
var _last_birth: int


## It reaches back at least `ticks`, and records nothing after `last_birth`.
func _init(ticks: int, last_birth: int) -> void:
	_last_birth = last_birth
	spacing = ceili(ticks / (SIZE - 3.0))
	positions.resize(SIZE + 1)


func start_at(position: Vector2) -> void:
	positions.fill(position)
	_position = position
	_moved_at = 0


## It has moved evenly over the last `step` ticks. False if it is where it was.
func move_to(position: Vector2, tick: float, step: float) -> bool:
	if position == _position:
		return false
	if tick == 0:
		start_at(position)
		return true
	var start := maxf(_moved_at, tick - step)
	var last := floori(minf(tick, _last_birth) / spacing) + 1
	for entry in range(maxi(ceili(_moved_at / spacing), last + 1 - SIZE), last + 1):
		var progress := (entry * spacing - start) / maxf(tick - start, 0.001)
		positions[entry % SIZE] = _position.lerp(position, clampf(progress, 0, 1))
	_position = position
	_moved_at = tick
	return true


## A particle born from this tick on is where the effect is.
func get_last_move() -> int:
	return mini(ceili(_moved_at - 1e-6), _last_birth)
