@tool
extends RefCounted
## A clip at a phase.

const Sample := preload("sample.gd")

var clip: StringName
var seconds := 1.0
var loops := false
## How far the character has moved, and turned about the vertical, at even steps through the clip.
var ground: PackedVector3Array
var turns: PackedFloat64Array
## Whether `travel` is relative to the way that the character faces, as the game turns it.
var is_facing_relative := false
## Whether it adds to the pose, and if so whether its first frame is taken off.
var is_additive := false
var subtracts_first_frame := false
## The layer that its parts follow, or -1, and the clip at whose start they are in their own places.
var followed := -1
var followed_from: StringName

var phase := 0.0
## 1, or -1 while it plays backwards.
var direction := 1.0
## Phase a second, ground covered and angle turned, in the latest step.
var rate := 0.0
var travel: Vector3
var turn := 0.0


func copy() -> Sample:
	var other := Sample.new()
	other.clip = clip
	other.seconds = seconds
	other.loops = loops
	other.ground = ground
	other.turns = turns
	other.is_facing_relative = is_facing_relative
	other.is_additive = is_additive
	other.subtracts_first_frame = subtracts_first_frame
	other.followed = followed
	other.followed_from = followed_from
	other.phase = phase
	other.direction = direction
	other.rate = rate
	return other


## `shares` gives the weight of each sample. Those with none are left out.
static func heaviest_first(shares: Dictionary) -> Array:
	var samples := []
	for sample: Sample in shares:
		# There are only a few, and this spares a call for each comparison.
		var at := samples.size()
		while at and shares[samples[at - 1]] < shares[sample]:
			at -= 1
		if shares[sample] > 0:
			samples.insert(at, sample)
	return samples


## Phases beyond 0 and 1 count whole cycles.
func ground_at(at: float) -> Vector3:
	if ground.size() < 2:
		return Vector3.ZERO
	var along := (at - floorf(at)) * (ground.size() - 1)
	var step := mini(int(along), ground.size() - 2)
	return ground[-1] * floorf(at) + ground[step].lerp(ground[step + 1], along - step)


## Sets the phase, the travel and the turn. Phases are as for ground_at().
func move(from: float, to: float) -> void:
	phase = to - floorf(to) if loops else to
	if turns:
		turn = _turn_at(to) - _turn_at(from)
	if turns and is_facing_relative:
		travel = _travel_while_turning(from - floorf(from), to - floorf(from))
	else:
		travel = ground_at(to) - ground_at(from)


## Moves on by itself, as it does while it fades out.
func run_on(step: float) -> void:
	move(phase, phase + step if loops else clampf(phase + step, 0, 1))


func _turn_at(at: float) -> float:
	var along := (at - floorf(at)) * (turns.size() - 1)
	var step := mini(int(along), turns.size() - 2)
	return turns[-1] * floorf(at) + lerpf(turns[step], turns[step + 1], along - step)


## `from` is in the first cycle. Each further cycle starts in the direction that the last one ended.
func _travel_while_turning(from: float, to: float) -> Vector3:
	var cycles := floori(to)
	var end := ground_at(to - cycles).rotated(Vector3.UP, turns[-1] * cycles)
	for cycle in range(mini(cycles, 0), maxi(cycles, 0)):
		end += ground_at(1).rotated(Vector3.UP, turns[-1] * cycle) * signi(cycles)
	return (end - ground_at(from)).rotated(Vector3.UP, -_turn_at(from))
