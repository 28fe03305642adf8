@tool
extends RefCounted
## A clip at a phase.

var clip: StringName
var seconds := 1.0
var loops := false
## How far the character has moved, at even steps through the clip.
var ground: PackedVector3Array
var phase := 0.0
## 1, or -1 while it plays backwards.
var direction := 1.0
## Phase a second, and ground covered, in the latest step.
var rate := 0.0
var travel: Vector3


## Phases beyond 0 and 1 count whole cycles.
func ground_at(at: float) -> Vector3:
	if ground.size() < 2:
		return Vector3.ZERO
	var along := (at - floorf(at)) * (ground.size() - 1)
	var step := mini(int(along), ground.size() - 2)
	return ground[-1] * floorf(at) + ground[step].lerp(ground[step + 1], along - step)


## Moves on by itself, as it does while it fades out.
func coast(step: float) -> void:
	var to := phase + step if loops else clampf(phase + step, 0, 1)
	travel = ground_at(to) - ground_at(phase)
	phase = fposmod(to, 1) if loops else to
