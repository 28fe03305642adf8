@tool
@abstract
extends "clock.gd"
## A clock that runs with the shared time or, after sync_to(), follows another clock: its *leader*.
##
## It stores only a start and a *pace*, in cycles a second. Its phase and ground are worked out on
## demand, and an alarm wakes it for its next event or end.

const RunningClock := preload("running_clock.gd")
const SharedTime := preload("shared_time.gd")

var _time := SharedTime.instance
## The shared time at which its phase was `_phase`.
var _since := 0.0
## Cycles a second. 0 while it is paused, stopped or manual.
var _pace := 0.0
var _alarm := SharedTime.NO_ALARM
var _leader: RunningClock
## Instance ids. Followers refer to their leader, so references would make a cycle.
var _followers: PackedInt64Array

## Sets the pace, the alarm and the pose to fit the current state.
@abstract func _refresh() -> void


## Advances to the current time. Call it before any change, so that past time counts as it was.
func catch_up() -> void:
	if _leader:
		_leader.catch_up()
		return
	var cycles := (_time.now - _since) * _pace
	_since = _time.now
	if cycles:
		_travel(cycles)


func get_leader() -> RunningClock:
	return _leader


func get_pace() -> float:
	return _pace


func get_phase() -> float:
	return clampf(_phase + (_time.now - _since) * _pace, 0, 1)


## How far the ground has slid, in the file's pixels, since the last call.
func take_ground() -> float:
	var ground := _data.ground
	if not clip or ground.is_empty():
		return 0.0
	# As _frame_at() and Data.ground_at(), without their calls: hordes ask this every frame.
	var phase := _phase + (_time.now - _since) * _pace
	var frame := clampf(_first_frame + phase * _frames_a_cycle, _first_frame, _last_frame)
	var before := int(frame)
	var place := lerpf(ground[before], ground[ceili(frame)], frame - before)
	var travel := _ground_offset + place
	_ground_offset = -place
	return travel


func add_follower(follower: RunningClock) -> void:
	catch_up()
	_followers.append(follower.get_instance_id())
	_refresh()


func remove_follower(follower: RunningClock) -> void:
	_followers.erase(follower.get_instance_id())


## Called when the leader has moved between two phases of one cycle.
func follow_step(from: float, to: float) -> void:
	_since = _time.now
	if not is_done:
		if loops and to < from and from - _phase > 1 - 1e-6:
			_reach_end(-1, true)
			_after_end(0)
			if not _leader:
				return
		elif absf(_phase - from) > 1e-6:
			_jump(from)
		_travel(to - from)


## Called when the leader has changed its pace, or jumped.
func follow_change() -> void:
	if not is_done and absf(get_phase() - _leader.get_phase()) > 1e-6:
		_jump(_leader.get_phase())
	_phase = _phase if is_done else _leader.get_phase()
	_refresh()


func stop_following() -> void:
	if _leader:
		catch_up()
	if _leader:
		_leader.remove_follower(self)
		_leader = null


## For a character that is about to be freed. Its followers go on at their own rates.
func before_free() -> void:
	_set_alarm(INF)
	for follower in _get_followers():
		follower.lose_leader()
	_followers.clear()
	if _leader:
		_leader.remove_follower(self)
		_leader = null


## Called when the leader is about to be freed.
func lose_leader() -> void:
	_phase = get_phase()
	_since = _time.now
	_leader = null
	_refresh()


## Called by SharedTime when the alarm is due.
func on_alarm() -> void:
	_alarm = SharedTime.NO_ALARM
	catch_up()
	_refresh()


func _would_follow_itself(leader: RunningClock) -> bool:
	return leader != null and (leader == self or _would_follow_itself(leader.get_leader()))


func _needs_every_loop() -> bool:
	return not _followers.is_empty()


func _get_followers() -> Array[RunningClock]:
	var followers: Array[RunningClock]
	for id in _followers:
		if is_instance_id_valid(id):
			followers.append(instance_from_id(id))
	return followers


func _move_to(phase: float) -> void:
	var from := _phase
	_phase = phase
	if _followers:
		for follower in _get_followers():
			# An earlier one's signal may have freed it, or given it another clip.
			if follower.get_leader() == self:
				follower.follow_step(from, phase)


## Also sets the alarm for the next event or end.
func _set_pace(pace: float) -> void:
	_pace = pace
	_since = _time.now
	_set_alarm(((_next_stop if pace > 0 else 0.0) - _phase) / pace if pace else INF)


func _set_alarm(seconds: float) -> void:
	if _alarm != SharedTime.NO_ALARM:
		_time.cancel_alarm(get_instance_id(), _alarm)
		_alarm = SharedTime.NO_ALARM
	if seconds != INF:
		_alarm = _time.set_alarm(self, seconds)


func _update_followers() -> void:
	for follower in _get_followers():
		follower.follow_change()
