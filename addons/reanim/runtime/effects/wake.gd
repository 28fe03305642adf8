@tool
extends RefCounted
## An effect's recent positions, for particles that stay where they were born when it moves.

## Must equal WAKE_SIZE in particles.gdshader.
const SIZE := 64

## A ring buffer of SIZE global positions, `spacing` ticks apart, and then the starting position.
var positions: PackedVector2Array
var spacing: int

## The tick since which the effect has been at `_position`.
var _moved_at := 0.0
var _position: Vector2
var _last_birth: int


## It remembers at least `ticks` ticks, and records nothing after the tick `last_birth`.
func _init(ticks: int, last_birth: int) -> void:
	_last_birth = last_birth
	spacing = ceili(ticks / (SIZE - 3.0))
	positions.resize(SIZE + 1)


func start_at(position: Vector2) -> void:
	positions.fill(position)
	_position = position
	_moved_at = 0


## Records an even move over the `step` ticks before `tick`. Returns false if it has not moved.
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


## The tick of the last move. Particles born from then on need no offset.
func get_last_move() -> int:
	return mini(ceili(_moved_at - 1e-6), _last_birth)
