@tool
extends RefCounted
## Controls a character's AnimationPlayer, and detects what the user has done with it.
##
## While the script plays a clip, the player is *parked*: paused on that clip, near the same
## position. If its position is later not the one that was set here, the user has seeked.

## How far short of the end a seek stops, since the very end would wrap a loop. It and TOLERANCE are
## fractions of the clip's length, or of a second if the clip is shorter.
const MARGIN := 0.00003
## If the player's move is this near to the frame's duration, it has played rather than seeked.
const TOLERANCE := 0.0002
## In seconds. Makes a parked position differ from any that the user would seek to.
const PARKING_OFFSET := 1e-7

var player: AnimationPlayer
## True during this script's own calls to the player, whose signals are then not the user's doing.
var is_own_call := false

var _parked_at := -1.0
## The user's speed_scale while this script has replaced it, or NAN.
var _original_speed_scale := NAN
var _is_held := false
## The seconds being passed to advance(), or NAN.
var _step_seconds := NAN


func _init(of: AnimationPlayer) -> void:
	player = of


## Leaves the player idle on a clip, so that the user can seek it or blend from it.
func park(clip: StringName) -> void:
	is_own_call = true
	if player.is_playing():
		player.pause()
	if not is_nan(_original_speed_scale):
		player.speed_scale = _original_speed_scale
		_original_speed_scale = NAN
	if clip:
		player.set_assigned_animation(clip)
		park_at(0)
	is_own_call = false


func park_at(seconds: float) -> void:
	_parked_at = seconds + PARKING_OFFSET
	player.seek(_parked_at)


## Whether the pose that the player has just applied comes from a seek by the user.
func has_user_seeked() -> bool:
	return not is_own_call and player.is_animation_active() and not is_at_parked_position()


## Whether the player's position is the one that this script last set.
func is_at_parked_position() -> bool:
	return player.current_animation_position == _parked_at


func play(clip: StringName, phase: float, speed: float) -> void:
	is_own_call = true
	_set_speed_scale(speed)
	player.play(clip, 0, 1, speed < 0)
	is_own_call = false
	seek(phase)


func seek(phase: float) -> void:
	var seconds := _get_length()
	var margin := MARGIN * maxf(seconds, 1)
	_parked_at = clampf(
		phase * seconds, margin if player.speed_scale < 0 else 0.0, seconds - margin
	)
	is_own_call = true
	player.seek(_parked_at, true, true)
	is_own_call = false


## Like seek(), for an idle player, but it passes the method and audio keys on the way. An earlier
## `phase` lies in the next cycle.
func play_up_to(phase: float) -> void:
	if phase < get_phase() - TOLERANCE:
		play_up_to(1)
		seek(0)
	var seconds := minf(phase, 1 - MARGIN) * _get_length() - player.current_animation_position
	if seconds > 0:
		is_own_call = true
		_set_speed_scale(1)
		player.play(player.assigned_animation, 0)
		player.advance(seconds)
		player.pause()
		_parked_at = player.current_animation_position
		is_own_call = false


## The player's speed_scale, times the speed and direction that were given to its play().
func get_speed() -> float:
	return player.get_playing_speed() if player.is_playing() else player.speed_scale


func set_speed(speed: float) -> void:
	_set_speed_scale(1)
	_set_speed_scale(speed / get_speed() if get_speed() else speed)


func advance(seconds: float) -> void:
	_step_seconds = seconds
	player.advance(seconds)
	_step_seconds = NAN


## Keeps the player from running by itself. It changes no property, which a copy would inherit.
func hold(is_held: bool) -> void:
	if is_held or _is_held:
		var mode := player.callback_mode_process
		var runs := player.is_playing() and not is_held
		player.set_process_internal(runs and mode == player.ANIMATION_CALLBACK_MODE_PROCESS_IDLE)
		player.set_physics_process_internal(
			runs and mode == player.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
		)
	_is_held = is_held


func get_phase() -> float:
	if not player.is_animation_active():
		return 0.0
	return clampf(player.current_animation_position / _get_length(), 0, 1)


## Cycles a second, while it plays.
func get_pace() -> float:
	return player.get_playing_speed() / _get_length()


## The cycles that the player has just played from `phase`, or NAN if the user has seeked instead.
func get_step_from(phase: float, loops: bool) -> float:
	var seconds := _step_seconds
	if is_nan(seconds):
		match player.callback_mode_process:
			player.ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
				seconds = player.get_process_delta_time()
			player.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
				seconds = player.get_physics_process_delta_time()
			_:
				# The user's advance() cannot be told apart from a seek forwards.
				return get_shortest_step_from(phase, loops)
	var expected := seconds * get_pace()
	var moved := get_phase() - phase
	var step := moved + (roundf(expected - moved) if loops else 0.0)
	if _is_small(step - expected):
		return step
	return 0.0 if _is_small(moved) else NAN


## The fewest cycles that the player can have played since `phase`, or NAN if only a seek explains
## its position.
func get_shortest_step_from(phase: float, loops: bool) -> float:
	var direction := signf(get_pace())
	var moved := get_phase() - phase
	if _is_small(moved):
		return 0.0
	if loops and direction:
		return fposmod(moved * direction, 1) * direction
	return moved if moved * direction > 0 else NAN


func _set_speed_scale(scale: float) -> void:
	if is_nan(_original_speed_scale):
		_original_speed_scale = player.speed_scale
	player.speed_scale = scale


func _is_small(cycles: float) -> bool:
	return absf(cycles) < TOLERANCE * maxf(1 / _get_length(), 1)


## Not current_animation_length, which can crash Godot 4.6 after a library has been added.
func _get_length() -> float:
	var name := player.assigned_animation
	return player.get_animation(name).length if player.has_animation(name) else 1.0
