@tool
extends RefCounted
## Where an effect has lately been, for the particles that it leaves behind.

## As in particles.gdshader.
const SIZE := 64

## A ring of global positions, `spacing` ticks apart. After it comes the position at the start.
var positions: PackedVector2Array
var spacing: int
## The tick since which the effect has been where it is.
var last_move := 0.0

var _position: Vector2


## It reaches back at least `ticks`.
func _init(ticks: int) -> void:
	spacing = ceili(ticks / (SIZE - 3.0))
	positions.resize(SIZE + 1)


func start_at(position: Vector2) -> void:
	positions.fill(position)
	_position = position
	last_move = 0


## It has moved evenly over the last `step` ticks. False if it is where it was.
func move_to(position: Vector2, tick: float, step: float) -> bool:
	if position == _position:
		return false
	if tick == 0:
		start_at(position)
		return true
	var start := maxf(last_move, tick - step)
	var last := floori(tick / spacing) + 1
	for entry in range(maxi(ceili(last_move / spacing), last + 1 - SIZE), last + 1):
		var progress := (entry * spacing - start) / maxf(tick - start, 0.001)
		positions[entry % SIZE] = _position.lerp(position, clampf(progress, 0, 1))
	_position = position
	last_move = tick
	return true
