# gdlint: disable=max-public-methods
@tool
extends "running_clock.gd"
## Plays a character's clips. At any moment exactly one Owner moves its time.

## Tells a resting behaviour graph to run again: the speed has changed, or a clip is starting.
signal graph_must_wake

enum Owner {
	NOBODY,  ## Nothing has played. The nodes are as saved, or as an AnimationTree leaves them.
	SCRIPT,  ## The clock runs, and the AnimationPlayer is idle.
	PLAYER,  ## The AnimationPlayer runs, and the clock only watches it.
	GRAPH,  ## A behaviour graph gives each pose.
}

const Playback := preload("playback.gd")
const PlayerLink := preload("player_link.gd")
const Mix := preload("../tables/mix.gd")
const View := preload("../views/view.gd")
## In frames. The paused player is kept this near to the clock, in case the user blends from it.
const PARKING_INTERVAL := 0.75
const LOOPING: Array[int] = [Reanim.Mode.LOOP, Reanim.Mode.LOOP_FULL_LAST_FRAME]
const VANISHING: Array[int] = [Reanim.Mode.ONCE, Reanim.Mode.ONCE_FULL_LAST_FRAME]

var _owner := Owner.NOBODY
var _view: View
var _link: PlayerLink
## False for a character that is being edited, or is a saved copy. Only its player may pose it.
var _may_use_table: bool
## Whether the current clip is posed from the key table, rather than by the player.
var _uses_table := false
var _mode := Reanim.Mode.DEFAULT
var _fps := NAN
## The clip's length, times its own rate.
var _length_in_frames := 1.0
## A phase that was set before the first clip, or NAN. `_fps` holds such a rate in the same way.
var _waiting_phase := NAN
var _fade_seconds := 0.0
## The weight of the clip against the frozen pose. 1 when there is no fade.
var _fade_weight := 1.0
## The character's own speed, times that of any character that it is attached to.
var _speed := 1.0
var _is_stopped := false
## The arguments of start() for each clip that waits for an end or a loop.
var _queue: Array[Array]
## In the tree, and not paused, stopped or manual.
var _is_running := false
var _is_manual := false
## False for a character that is hidden in the tree, which is not posed.
var _needs_posing := true
var _is_in_tree := false
## Whether _tick() is called in every frame.
var _is_ticking := false
var _is_watching_player := false
## Whether the game has called take_ground_motion().
var _gives_ground := false
var _parked_frame := -1.0
var _jump_count_when_posed := 0
var _made_in_frame := Engine.get_process_frames()


func _init(root: Reanim, data: Data, player: AnimationPlayer, view: View, is_live: bool) -> void:
	_root = root
	_data = data
	_view = view
	_link = PlayerLink.new(player)
	_may_use_table = is_live and data.is_as_imported()
	player.animation_started.connect(_on_player_started)
	_watch_player(true)
	if player.is_playing():
		_on_player_started(player.assigned_animation)


## Call it after a pause, or a change of tree, visibility, `manual` or `speed`.
func set_conditions(is_in_tree: bool, is_manual: bool, speed: float) -> void:
	if clip:
		catch_up()
	if is_in_tree:
		_time.run_with(_root)
	_is_in_tree = is_in_tree
	_is_manual = is_manual
	if speed != _speed:
		graph_must_wake.emit()
	_speed = speed
	_is_running = is_in_tree and not (is_manual or _is_stopped) and _root.can_process()
	_needs_posing = not is_in_tree or _root.is_visible_in_tree()
	if _owner == Owner.NOBODY:
		_set_ticking(is_in_tree and _needs_posing and _view.wants_ticks)
	else:
		_refresh()


func before_free() -> void:
	super()
	# A step that is under way must stop, and leave the nodes alone.
	_jump_count += 1
	_owner = Owner.NOBODY
	_is_in_tree = false
	_refresh()


## Whether `next` can be posed without the AnimationPlayer.
func is_in_table(next: Clip) -> bool:
	return (
		not next.name or (_may_use_table and next.is_same_as(_link.player.get_animation(next.name)))
	)


## An `fps` of 0 is the clip's own rate.
func start(next: Clip, fade: float, fps: float, mode: Reanim.Mode) -> void:
	if _owner == Owner.GRAPH:
		graph_must_wake.emit()
	if clip:
		stop_following()
		catch_up()
	elif _owner == Owner.NOBODY and Engine.get_process_frames() != _made_in_frame:
		# An AnimationTree may have posed the nodes.
		_view.release(false)
	if _is_stopped:
		_set_stopped(false)
	if fade > 0 and _view.can_fade:
		pose_if_hidden()
		_view.begin_fade()
	elif _fade_weight < 1:
		_view.end_fade()
	_fade_seconds = fade
	_fade_weight = 0.0 if fade > 0 and _view.can_fade else 1.0
	if fps or clip or is_nan(_fps):
		_fps = fps if fps else next.fps
	_set_clip(next, 1.0 if _fps < 0 else 0.0, mode)
	_choose_owner()


## Starts the clip at once if none is playing.
func enqueue(next: Clip, fade: float, fps: float, mode: Reanim.Mode) -> void:
	catch_up()
	# A finished clip still has a queue only during its `finished` signal. Keep the order then.
	if is_playing() or (is_done and _queue):
		_queue.append([next, fade, fps, mode])
		_refresh()
	else:
		clear_queue()
		start(next, fade, fps, mode)


func clear_queue() -> void:
	if _queue:
		_queue.clear()


func stop() -> void:
	clear_queue()
	if not clip:
		return
	stop_following()
	catch_up()
	if _owner == Owner.PLAYER:
		_link.player.pause()
	_set_stopped(true)
	# A step that is under way must go no further.
	_jump_count += 1


func is_playing() -> bool:
	if _owner == Owner.PLAYER:
		return _link.player.is_playing() and not is_done
	return clip != null and not (is_done or _is_stopped)


func get_fps() -> float:
	if _owner == Owner.PLAYER:
		return clip.fps * _link.get_speed()
	if is_nan(_fps) and _owner == Owner.NOBODY and _data.clips:
		# So that `fps *= 2` works before the first clip.
		var first := _root.get_runtime().find_clip(_root.autoplay) if _root.autoplay else null
		return first.fps if first else _data.clips.values()[0].fps
	return 0.0 if is_nan(_fps) else _fps


func set_fps(fps: float) -> void:
	catch_up()
	_fps = fps
	if _owner == Owner.PLAYER:
		_link.set_speed(fps / clip.fps)
	if clip and is_done and fps * (0.5 - _phase) > 0:
		set_phase(_phase)
	else:
		_refresh()


func get_phase() -> float:
	if _owner == Owner.GRAPH:
		return 0.0
	if _owner == Owner.PLAYER and not _is_watching_player:
		return _phase if is_done else _link.get_phase()
	return super() if clip or is_nan(_waiting_phase) else _waiting_phase


func set_phase(phase: float) -> void:
	if not clip:
		_waiting_phase = phase
		return
	catch_up()
	if _is_stopped:
		_advance_fade(INF)
	var was_done := is_done
	_jump(_within_clip(phase, loops))
	_view.set_vanished(false)
	if _owner == Owner.PLAYER and was_done and not _is_stopped:
		_link.play(clip.name, _phase, _link.player.speed_scale)
	elif _owner == Owner.PLAYER:
		_link.seek(_phase)
	_refresh()


func add_event(to: Clip, phase: float, event: StringName) -> void:
	catch_up()
	_insert_event(to, phase, event)
	_refresh()


## Keeps this clip at the phase of `leader`'s, for sync_to().
func follow(leader: Playback) -> void:
	if not clip or not leader.clip or _would_follow_itself(leader):
		push_error("sync_to() needs a clip playing on both, and cannot go in a circle")
		return
	stop_following()
	catch_up()
	_fps = get_fps()
	_jump(leader.get_phase())
	_view.set_vanished(false)
	_set_stopped(false)
	_leader = leader
	_choose_owner()
	leader.add_follower(self)


## Call it before the first take_ground(). The ground that the AnimationPlayer covers counts only
## from then.
func prepare_ground() -> void:
	catch_up()
	if _owner == Owner.PLAYER and not _is_watching_player:
		take_ground()
	_gives_ground = true
	_refresh()


func advance(seconds: float) -> void:
	if not clip or _is_stopped:
		return
	catch_up()
	_advance_fade(absf(seconds))
	if _owner == Owner.PLAYER:
		_link.advance(seconds)
	elif not _leader:
		_travel(seconds * _fps / _length_in_frames)
	if _pace or _followers or _is_ticking:
		_refresh()
	elif _needs_posing or not _uses_table:
		pose_now()


## Shows a behaviour graph's pose. A null `mix` leaves the nodes to the graph's AnimationTree.
func show_mix(mix: Mix) -> void:
	if _owner != Owner.GRAPH:
		_give_to_graph()
	elif _pace:
		_pace = 0
		_refresh()
	if mix:
		_view.show_mix(mix)
	else:
		_view.release(true)


## For a behaviour graph: plays one clip at `pace` cycles a second, until the next show_mix(). It
## gives no signal, and stops at the clip's ends.
func run_for_graph(played: Clip, phase: float, pace: float) -> void:
	if _owner != Owner.GRAPH:
		_give_to_graph()
	_uses_table = true
	_first_frame = played.first
	_last_frame = played.last
	_frames_a_cycle = _last_frame - _first_frame
	_phase = phase
	_pace = pace
	_since = _time.now
	if not pace:
		_view.run(_frame_at(phase), 0, _first_frame, _last_frame)
	_refresh()


## Poses the character even if it is hidden.
func pose_now() -> void:
	if _owner == Owner.GRAPH and _pace:
		_view.show_frame(_frame_at(super.get_phase()), 1)
	if _owner != Owner.SCRIPT:
		return
	var phase := get_phase()
	if _uses_table:
		var frame := _frame_at(phase)
		if _fade_weight < 1:
			_view.show_frame(frame, _fade_weight)
		else:
			_view.run(frame, 0, frame, frame)
	else:
		var is_stretched := _frames_a_cycle == clip.count() and clip.count() > 1
		phase = minf(phase * clip.count() / (clip.count() - 1), 1) if is_stretched else phase
		if _jump_count == _jump_count_when_posed and _fps > 0:
			_link.play_up_to(phase)
		else:
			_link.seek(phase)
		_jump_count_when_posed = _jump_count
		_view.fade_over_player(_fade_weight)


func pose_if_hidden() -> void:
	if not _needs_posing:
		pose_now()


func catch_up() -> void:
	if _owner == Owner.GRAPH:
		return
	if _owner != Owner.PLAYER:
		super()
	elif not _is_watching_player and not is_done:
		_follow_player(_link.get_shortest_step_from(_phase, loops))


## What a copy needs to go on from here.
func get_state() -> Dictionary:
	var state := {"events": _added_events.duplicate(), "phase": get_phase(), "fps": _fps}
	if clip and clip.name:
		var has_stopped := _owner == Owner.PLAYER and not (is_done or _link.player.is_playing())
		state.fps = 0.0 if has_stopped and not _is_stopped else get_fps()
		state.is_stopped = _is_stopped
		state.queue = _queue.map(
			func(entry: Array) -> Array: return [entry[0].name] + entry.slice(1)
		)
		state.merge({"clip": clip.name, "mode": _mode, "is_done": is_done, "next": _next_event})
	return state


## `next` is the state's clip, if it has one.
func set_state(state: Dictionary, next: Clip) -> void:
	var events: Dictionary = state.events
	var mode: Reanim.Mode = state.get("mode", _mode)
	_added_events.assign(events)
	_fps = state.fps
	_waiting_phase = state.phase if state.phase or next else NAN
	if next:
		_set_clip(next, 0, mode)
		var next_event: int = state.next
		_set_next_event(maxi(next_event, _next_event))
		is_done = state.is_done
		_view.set_vanished(is_done and mode in VANISHING)
		_choose_owner()
		if state.get("is_stopped"):
			stop()
		for entry: Array in state.get("queue", []):
			var waiting: StringName = entry[0]
			_queue.append([_root.get_runtime().clip_named(waiting)] + entry.slice(1))


static func _within_clip(phase: float, looping: bool) -> float:
	return fposmod(phase, 1) if looping and phase != 1 else clampf(phase, 0, 1)


func _set_stopped(is_stopped: bool) -> void:
	_is_stopped = is_stopped
	set_conditions(_is_in_tree, _is_manual, _speed)


func _set_clip(next: Clip, phase: float, mode: Reanim.Mode) -> void:
	_uses_table = is_in_table(next)
	var looping := next.loops
	_length_in_frames = next.count()
	if not _uses_table:
		var animation := _link.player.get_animation(next.name)
		looping = animation.loop_mode != Animation.LOOP_NONE
		_length_in_frames = animation.length * next.fps
	looping = looping if mode == Reanim.Mode.DEFAULT else mode in LOOPING
	if not is_nan(_waiting_phase):
		phase = _within_clip(_waiting_phase, looping)
		_waiting_phase = NAN
	_mode = mode
	_begin(next, phase, looping, mode >= Reanim.Mode.LOOP_FULL_LAST_FRAME)
	_view.set_vanished(false)


## The player runs the user's own animations, so that all their tracks work. If it cannot play in
## the wanted mode or follow a leader, the clock runs instead and seeks the player.
func _choose_owner() -> void:
	_owner = Owner.SCRIPT
	if not _uses_table:
		_view.release(true)
		var player_loops := _link.player.get_animation(clip.name).loop_mode != Animation.LOOP_NONE
		var is_plain := loops == player_loops and _mode < Reanim.Mode.LOOP_FULL_LAST_FRAME
		_owner = Owner.PLAYER if is_plain and not (_leader or is_done) else Owner.SCRIPT
	if _owner == Owner.PLAYER:
		_link.play(clip.name, _phase, _fps / clip.fps)
		_view.fade_over_player(_fade_weight)
	else:
		_link.park(clip.name)
		_parked_frame = _first_frame
	_refresh()


func _refresh() -> void:
	if _owner == Owner.SCRIPT:
		var own_pace := _fps * _speed / _length_in_frames if _is_running else 0.0
		_set_pace(0.0 if is_done else (_leader.get_pace() if _leader else own_pace))
		if not _is_watching_player:
			_watch_player(true)
		if _needs_posing and _uses_table and _fade_weight == 1:
			_view.run(_frame_at(_phase), _pace * _frames_a_cycle, _first_frame, _last_frame)
		elif _needs_posing or not _uses_table:
			pose_now()
	elif _owner == Owner.PLAYER:
		_refresh_player()
	elif _owner == Owner.NOBODY:
		_set_pace(0)
	elif _pace and _needs_posing:
		_view.run(_frame_at(super.get_phase()), _pace * _frames_a_cycle, _first_frame, _last_frame)
	# The player's speed_scale is taken up by `fps`, so at any other speed _tick() steps the player.
	var steps_player := _owner == Owner.PLAYER and _speed != 1 and _is_running
	_link.hold(_owner == Owner.PLAYER and (_is_manual or _speed != 1))

	var is_posed_here := _pace != 0 and not (_uses_table and _view.runs_by_itself)
	var takes_time := steps_player or (_fade_weight < 1 and _is_running)
	var is_wanted := _needs_posing and (is_posed_here or _view.wants_ticks)
	# The user's own clip may call methods, also while it is hidden.
	_set_ticking(_is_in_tree and (takes_time or is_wanted or (is_posed_here and not _uses_table)))
	if _followers:
		_update_followers()


## Reading the player in every frame costs as much as playing a Baked mesh, so that is done only if
## something needs it. Otherwise it is read twice a cycle, to notice a newly connected signal.
func _refresh_player() -> void:
	_pace = 0
	if not _link.player.animation_finished.is_connected(_on_player_finished):
		_link.player.animation_finished.connect(_on_player_finished)
	var is_stepped := _is_manual or _speed != 1
	_watch_player(_has_listeners() or _gives_ground or is_stepped or _fade_weight < 1 or is_done)
	var pace := _link.get_pace()
	if _is_watching_player or not loops or not _is_running:
		_set_alarm(INF)
	else:
		_set_alarm(minf(_phase if pace < 0 else 1 - _phase, 0.5) / absf(pace) if pace else 0.5)


func _set_ticking(ticking: bool) -> void:
	if ticking and not _is_ticking:
		_time.ticked.connect(_tick)
	elif _is_ticking and not ticking:
		_time.ticked.disconnect(_tick)
	_is_ticking = ticking


func _watch_player(watching: bool) -> void:
	if watching and not _is_watching_player:
		_link.player.mixer_applied.connect(_on_player_applied)
	elif _is_watching_player and not watching:
		_link.player.mixer_applied.disconnect(_on_player_applied)
	_is_watching_player = watching


## Hot: a horde in the Sprites layout runs this for each character in every frame.
func _tick() -> void:
	if _speed != 1.0 and _owner == Owner.PLAYER and _is_running:
		advance(_time.delta * _speed)
	elif _fade_weight < 1.0 and _is_running:
		_advance_fade(_time.delta * _speed)
		if _fade_weight == 1:
			catch_up()
			_refresh()
		elif _needs_posing:
			pose_now()
	elif _pace != 0.0 and _uses_table:
		var phase := _phase + (_time.now - _since) * _pace
		var frame := clampf(_first_frame + phase * _frames_a_cycle, _first_frame, _last_frame)
		_view.show_frame(frame, 1.0)
		if absf(frame - _parked_frame) >= PARKING_INTERVAL and clip and clip.name:
			_parked_frame = frame
			_link.park_at(clampf(phase, 0, 1) * _length_in_frames / clip.fps)
	elif _pace:
		pose_now()
	if _is_ticking:
		_view.tick()


func _advance_fade(seconds: float) -> void:
	if _fade_weight < 1:
		_fade_weight = minf(_fade_weight + seconds / _fade_seconds, 1)
		if _fade_weight > 1 - ROUNDING:
			_fade_weight = 1.0
			_view.end_fade()


func _pose_for_signal(emitted: Signal) -> void:
	if _needs_posing and emitted.has_connections():
		pose_now()


func _finish() -> void:
	_view.set_vanished(_mode in VANISHING)
	_refresh()
	_root.finished.emit(clip.name)


func _needs_every_loop() -> bool:
	return super() or not _queue.is_empty()


func _after_end(cycles: float) -> void:
	if _queue.is_empty():
		return
	var is_exact := _owner == Owner.SCRIPT and _fps and not _leader
	var seconds := maxf(cycles, 0) * _length_in_frames / absf(_fps) if is_exact else 0.0
	var arguments: Array = _queue.pop_front()
	start.callv(arguments)
	if seconds:
		advance(seconds)


func _give_to_graph() -> void:
	stop_following()
	clear_queue()
	_view.end_fade()
	_fade_weight = 1.0
	clip = null
	_waiting_phase = NAN
	_owner = Owner.GRAPH
	_set_pace(0)
	_refresh()


func _on_player_started(_clip_name: StringName) -> void:
	if not _link.is_own_call:
		_give_to_player(true)


## `is_unposed` is true if the player has not yet applied its clip.
func _give_to_player(is_unposed: bool) -> void:
	if _owner == Owner.GRAPH:
		return
	stop_following()
	clear_queue()
	# Not catch_up(), which would read the player: that is on another clip by now.
	_phase = super.get_phase()
	_view.end_fade()
	_fade_weight = 1.0
	var next := _root.get_runtime().clip_named(_link.player.assigned_animation)
	var is_first := clip == null
	if _owner == Owner.SCRIPT and next == clip and _link.is_at_parked_position():
		# The user's play() has resumed the clip, from where the idle player was.
		_link.seek(float(_link.get_speed() < 0) if is_done else _phase)
	_view.release(is_unposed and (_data.baked or not is_in_table(next)))
	_set_clip(next, _link.get_phase(), Reanim.Mode.DEFAULT)
	_uses_table = false
	_owner = Owner.PLAYER
	if is_first and not is_nan(_fps):
		_link.set_speed(_fps / clip.fps)
	if is_first and _phase != _link.get_phase():
		_link.seek(_phase)
	if _is_stopped and _link.player.is_playing():
		_set_stopped(false)
	_refresh()


func _on_player_applied() -> void:
	if _owner != Owner.PLAYER:
		if _link.has_user_seeked() and _owner == Owner.SCRIPT and _is_player_idle_on_clip():
			_view.release(false)
			_link.park_at(_link.player.current_animation_position)
			set_phase(_link.get_phase())
		elif _link.has_user_seeked():
			_give_to_player(false)
		elif _owner == Owner.NOBODY:
			_view.release(false)
	elif not _link.is_own_call:
		_view.fade_over_player(_fade_weight)
		if _link.player.assigned_animation != clip.name:
			_give_to_player(false)
		else:
			_follow_player(_link.get_step_from(_phase, loops))


func _is_player_idle_on_clip() -> bool:
	return _link.player.assigned_animation == clip.name and not _link.player.is_playing()


func _on_player_finished(_clip_name: StringName) -> void:
	if _owner == Owner.PLAYER and not (is_done or _link.is_own_call):
		# The user may have taken the loop off the animation.
		loops = false
		_travel(1.0 if _link.get_phase() > 0.5 else -1.0)


## Moves the clock as far as the player has played. `cycles` is NAN if the user has seeked.
func _follow_player(cycles: float) -> void:
	if is_nan(cycles):
		_jump(_link.get_phase())
		_view.set_vanished(false)
	elif cycles:
		_travel(cycles)
	if _followers:
		_update_followers()
