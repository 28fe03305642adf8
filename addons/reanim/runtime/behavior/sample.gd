@tool
extends RefCounted
## A sample: one clip at one phase, as a graph plays it. Weights are kept in dictionaries with these
## as keys.

const Sample := preload("sample.gd")

var clip: StringName
var seconds := 1.0
var loops := false
## How far the character has moved, and turned about the vertical, at even steps through the clip.
var ground: PackedVector3Array
var turns: PackedFloat64Array
## Whether `travel` is relative to the way that the character faces, as the game turns it.
var is_facing_relative := false
## Whether it adds to the pose. If so, it may add only its change since its first frame.
var is_additive := false
var subtracts_first_frame := false
## For a graph layer with `follow`: the index of the layer that its parts move with, or -1. They
## have no offset when that layer is as at the start of the clip `followed_from`.
var followed := -1
var followed_from: StringName

var phase := 0.0
## 1, or -1 while it plays backwards.
var direction := 1.0
## In the latest step: the change of phase a second, the ground covered and the angle turned.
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


## Sorts the keys of `shares` by their weights, and leaves out those with none.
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


## The ground covered from phase 0. Phases beyond 0 and 1 count whole cycles.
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


## Advances by `step` cycles without a graph node, as it does while it fades out.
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
