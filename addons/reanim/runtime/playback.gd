@tool
extends "clock.gd"
## Keeps the clock and the AnimationPlayer together, at the least cost that the features allow.
##
## Asleep, the player runs and a timer reads it twice a cycle. Watching, it is read every frame.
## Driving, the clock runs and the player is sought: for fades, manual time, following, and modes
## that the player lacks. The rate is always the player's speed.

const Playback := preload("playback.gd")
const MOST_MIXED := 16
## Of a clip, or of a second if more. Seeking the very end would wrap a loop, or stop the player.
const MARGIN := 0.00003
const LOOPING: Array[int] = [Reanim.Mode.LOOP, Reanim.Mode.LOOP_FULL_LAST_FRAME]
const VANISHING: Array[int] = [Reanim.Mode.ONCE, Reanim.Mode.ONCE_FULL_LAST_FRAME]

## Whether the clip was played once and is over.
var has_vanished := false

var _player: AnimationPlayer
var _usual_process_mode: AnimationMixer.AnimationCallbackModeProcess
var _vanishes := false
var _player_can_run_it := true
var _seconds := 1.0
var _is_driving := false
var _is_watching := false
var _is_commanding := false
var _has_read_this_frame := false
var _gives_ground := false
var _timer: SceneTreeTimer
var _leader: Playback
var _followers: Array[Reanim]
var _frozen: PackedVector4Array
var _fade_seconds := 0.0
var _faded := 1.0


func _init(root: Reanim, data: Data, player: AnimationPlayer) -> void:
	super(root, data)
	_player = player
	if not root._has_started and root._is_live and data.baked:
		root._get_view()
	player.animation_finished.connect(_on_player_finished)


func start(next: Clip, fade: float, fps: float, mode: int) -> void:
	catch_up()
	_frozen = _mix() if fade > 0 else PackedVector4Array()
	_fade_seconds = fade
	_faded = 0.0 if fade > 0 else 1.0
	_player.speed_scale = fps / next.fps if fps else 1.0
	_take(next, 1.0 if fps < 0 else 0.0, mode)
	_resume()


## Follows a clip that was started on the AnimationPlayer itself.
func on_player_started(clip_name: StringName) -> void:
	if _is_commanding:
		return
	if clip_name in _data.clips:
		var next: Clip = _data.clips[clip_name]
		_faded = 1.0
		_take(next, _player.current_animation_position / next.seconds(), Reanim.Mode.DEFAULT)
	else:
		take_ground()
		clip = null
	settle()


func get_fps() -> float:
	return clip.fps * _player.speed_scale if clip else 0.0


func set_fps(fps: float) -> void:
	if not clip:
		return
	catch_up()
	_player.speed_scale = fps / clip.fps
	if is_done and fps * (0.5 - phase) > 0:
		set_phase(phase)
	settle()


func get_phase() -> float:
	catch_up()
	return phase


func set_phase(to: float) -> void:
	if clip:
		catch_up()
		_jump(fposmod(to, 1) if loops and to != 1 else clampf(to, 0, 1))
		_resume()
		_lead(0)


func follow(leader: Playback) -> void:
	if not clip or not leader.clip or leader._follows(self):
		push_error("sync_to() needs a clip playing on both, and cannot go in a circle")
		return
	_unfollow()
	_leader = leader
	leader._followers.append(_root)
	set_phase(leader.get_phase())
	leader.settle()


func take_ground_motion() -> float:
	if not _gives_ground:
		catch_up()
		_gives_ground = true
		settle()
	return -take_ground()


func tick(delta: float) -> void:
	if not clip:
		return
	var was_fading := _faded < 1
	if was_fading:
		_faded = minf(_faded + absf(delta) / _fade_seconds, 1)
	var step := 0.0 if _leader else delta * _player.get_playing_speed() / _seconds
	_travel(step)
	_show()
	if _followers:
		_lead(step)
	if (was_fading and _faded == 1) or (_leader and not is_instance_valid(_leader._root)):
		settle()


## Picks among sleeping, watching and driving.
func settle() -> void:
	if _leader and not is_instance_valid(_leader._root):
		_leader = null
	var runs := clip != null and not is_done
	var must_drive := runs and (not _player_can_run_it or _leader != null)
	_set_driving(_root.manual or _faded < 1 or must_drive)
	_root.set_process_internal(_is_driving and not _root.manual)
	if _faded == 1 and _frozen:
		_frozen.clear()
		_root._view.show_mix([])

	var is_needed := _gives_ground or _event_phases or _followers or _root.looped.has_connections()
	_set_watching(runs and is_needed and not _is_driving)
	if _timer:
		_timer.timeout.disconnect(_on_timer)
		_timer = null
	var speed := _player.get_playing_speed() / _seconds
	if runs and loops and not (_is_driving or _is_watching) and _root.is_inside_tree():
		var cycles := minf(phase if speed < 0 else 1 - phase, 0.5)
		_timer = _root.get_tree().create_timer(
			cycles / absf(speed) if speed else _seconds / 2, false
		)
		_timer.timeout.connect(_on_timer)


func _take(next: Clip, at: float, mode: int) -> void:
	_unfollow()
	var animation := _player.get_animation(next.name) if next.name else null
	var player_loops := animation != null and animation.loop_mode != Animation.LOOP_NONE
	var looping := player_loops if mode == Reanim.Mode.DEFAULT else mode in LOOPING
	var holds_last_frame := mode >= Reanim.Mode.LOOP_FULL_LAST_FRAME
	_begin(next, at, looping, holds_last_frame)
	_seconds = next.seconds()
	_vanishes = mode in VANISHING
	_player_can_run_it = animation != null and looping == player_loops and not holds_last_frame
	_set_vanished(false)


func _resume() -> void:
	_set_vanished(false)
	_play(clip if clip.name else _data.clip_around(frame()))
	_show()
	settle()


func _play(shown: Clip) -> void:
	_is_commanding = true
	if shown:
		_player.play(shown.name, 0, 1, _player.speed_scale < 0)
	_is_commanding = false


func _show() -> void:
	var at := frame()
	var shown := clip if clip.name else _data.clip_around(at)
	if not shown:
		return
	if shown != clip and _player.assigned_animation != shown.name:
		_play(shown)
	var part := phase if _player_can_run_it else (at - shown.first) / maxi(shown.count() - 1, 1)
	var seconds := shown.seconds()
	var margin := MARGIN * maxf(seconds, 1)
	var earliest := margin if _player.speed_scale < 0 else 0.0
	_is_commanding = true
	_player.seek(clampf(part * seconds, earliest, seconds - margin), true)
	_is_commanding = false
	if _faded < 1:
		_root._view.show_mix(_mix())


## The pose on show.
func _mix() -> PackedVector4Array:
	var mix := _frozen.duplicate() if _faded < 1 else PackedVector4Array()
	if mix.size() == MOST_MIXED:
		var lightest := 1
		for index in range(2, mix.size()):
			lightest = index if mix[index].y < mix[lightest].y else lightest
		mix.remove_at(lightest)
	mix.append(Vector4(frame(), _faded, 0, 1))
	return mix


## Reads the player, which is thought to have moved by about `expected` cycles.
func _read_player(expected: float, tolerance: float) -> void:
	if _is_commanding or _is_driving or is_done or not clip or not _player.is_animation_active():
		return
	var step := _player.current_animation_position / _seconds - phase
	if loops:
		step += roundf(expected - step)
	if absf(step - expected) > tolerance:
		_jump(fposmod(phase + step, 1))
	elif absf(step) * _seconds > 2 * MARGIN * maxf(_seconds, 1):
		_travel(step)
	if _followers:
		_lead(step)


func catch_up() -> void:
	if not _is_watching:
		_read_player(signf(_player.speed_scale) / 4, INF)


func _on_player_applied() -> void:
	if _has_read_this_frame:
		_has_read_this_frame = false
		return
	# More than a quarter of a cycle off, the user has sought the player.
	_read_player(_root.get_process_delta_time() * _player.get_playing_speed() / _seconds, 0.25)


func _on_timer() -> void:
	catch_up()
	settle()


func _on_player_finished(_clip_name: StringName) -> void:
	if clip and not (is_done or loops or _is_driving or _is_commanding):
		_travel(1.0 if _player.current_animation_position > 0 else -1.0)
		_has_read_this_frame = _is_watching


func _reach_event(event: StringName) -> void:
	# So that the handler sees the layers where they are at the event.
	if _is_driving:
		_show()
	super(event)


func _finish() -> void:
	if _is_driving:
		_show()
		_player.pause()
	_set_vanished(_vanishes)
	settle()
	super()


func _lead(step: float) -> void:
	for index in range(_followers.size() - 1, -1, -1):
		if index >= _followers.size() or not is_instance_valid(_followers[index]):
			continue
		var follower := _followers[index]._playback
		follower._travel(step)
		if follower._leader == self and not follower.is_done:
			if absf(follower.phase - phase) > 1e-6:
				follower._jump(phase)
			follower._show()
			follower._lead(step)


func _follows(other: Playback) -> bool:
	return other == self or (_leader != null and _leader._follows(other))


func _unfollow() -> void:
	if _leader:
		_leader._followers.erase(_root)
		_leader = null


func _set_vanished(vanished: bool) -> void:
	if vanished != has_vanished:
		has_vanished = vanished
		_root._paint()


func _set_driving(driving: bool) -> void:
	if driving == _is_driving:
		return
	if driving:
		_usual_process_mode = _player.callback_mode_process
	_is_driving = driving
	var manual := AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	_player.callback_mode_process = manual if driving else _usual_process_mode


func _set_watching(watching: bool) -> void:
	if watching and not _is_watching:
		_player.mixer_applied.connect(_on_player_applied)
	elif _is_watching and not watching:
		_player.mixer_applied.disconnect(_on_player_applied)
	_is_watching = watching
