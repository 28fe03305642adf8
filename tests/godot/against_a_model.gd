extends "acting.gd"
## Makes random calls, and compares the character with a model that takes a step in every frame.

const CLIPS := {
	"idle": {"frames": 5, "loops": true, "ground": [0, 0], "x": [100, 140]},
	"walk": {"frames": 5, "loops": true, "ground": [0, 1, 3, 6, 10], "x": [200, 200]},
	"die": {"frames": 3, "loops": false, "ground": [0, 0], "x": [300, 320]},
}
const EVENTS := {"idle": {}, "walk": {0.3: "left", 0.8: "right"}, "die": {0.5: "fall"}}

var _random := RandomNumberGenerator.new()
var _subject: Reanim
var _calls := []

var _clip: String
var _loops: bool
var _is_done: bool
var _phase: float
var _fps: float
var _ground: float
var _expected := []


func test_random_calls() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	for run in 40:
		_random.seed = run
		_subject = _actor(false)
		_subject.add_event("walk", 0.3, "left")
		_subject.add_event("walk", 0.8, "right")
		_ground = 0
		_expected.clear()
		_play()
		for step in 150:
			var action: String = _pick(
				(
					["play", "rate", "jump", "advance", "wait", "wait", "wait", "wait"]
					+ ["pause", "manual", "time_scale", "copy", "reparent", "hide"]
				)
			)
			_calls.append(action)
			await call("_" + action)
			if not _agrees("seed %d, after %s" % [run, _calls.slice(-8)]):
				break
		_subject.free()
		get_tree().paused = false
	Engine.time_scale = 1


func _agrees(when: String) -> bool:
	var seen := [_subject.phase, -_subject.take_ground_motion().x, _x(_subject)]
	var expected := [_phase, _ground, _along(CLIPS[_clip].x, _phase)]
	var agrees: bool = _heard == _expected and _subject.current_clip == _clip
	for index in 3:
		agrees = agrees and absf(seen[index] - expected[index]) < 0.002
	check(agrees, "%s: %s %s, expected %s %s" % [when, seen, _heard, expected, _expected])
	_ground = 0
	_heard.clear()
	_expected.clear()
	return agrees


func _pick(choices: Array) -> Variant:
	return choices[_random.randi() % choices.size()]


func _along(values: Array, phase: float) -> float:
	var at := phase * (values.size() - 1)
	return lerpf(values[floori(at)], values[ceili(at)], at - floorf(at))


func _pass_time(seconds: float) -> void:
	var cycles: float = seconds * _fps / CLIPS[_clip].frames
	while cycles != 0 and not _is_done:
		var next := clampf(_phase + cycles, 0, 1)
		for at: float in EVENTS[_clip]:
			if _phase < at and at <= next:
				_expected.append(EVENTS[_clip][at])
		_ground += _along(CLIPS[_clip].ground, next) - _along(CLIPS[_clip].ground, _phase)
		var has_ended := next != _phase + cycles
		cycles = cycles - (next - _phase) if has_ended else 0.0
		_phase = next
		if has_ended:
			_expected.append(("looped " if _loops else "finished ") + _clip)
			_is_done = not _loops
			_phase = 1 - _phase if _loops else _phase


func _play() -> void:
	var mode: Reanim.Mode = _pick([Reanim.Mode.DEFAULT, Reanim.Mode.LOOP, Reanim.Mode.HOLD])
	_clip = _pick(CLIPS.keys())
	_fps = _random.randf_range(-20, 60)
	_loops = CLIPS[_clip].loops if mode == Reanim.Mode.DEFAULT else mode == Reanim.Mode.LOOP
	_is_done = false
	_phase = float(_fps < 0)
	_subject.play(_clip, 0, _fps, mode)


func _rate() -> void:
	_fps = _pick([0.0, _random.randf_range(-30, 30), _random.randf_range(0, 900)])
	_is_done = _is_done and _fps * (0.5 - _phase) <= 0
	_subject.fps = _fps


func _jump() -> void:
	_phase = _random.randf()
	_is_done = false
	_subject.phase = _phase


func _advance() -> void:
	var seconds := _random.randf()
	_pass_time(seconds)
	_subject.advance(seconds)


func _wait() -> void:
	for frame in _random.randi_range(1, 12):
		await frames()
		if _subject.is_inside_tree() and not (get_tree().paused or _subject.manual):
			_pass_time(get_process_delta_time())


func _pause() -> void:
	get_tree().paused = _random.randf() < 0.3


func _manual() -> void:
	_subject.manual = _random.randf() < 0.3


func _hide() -> void:
	_subject.visible = _random.randf() < 0.6


func _time_scale() -> void:
	Engine.time_scale = _pick([0.0, 0.3, 1.0, 1.0, 7.0])


func _copy() -> void:
	var copy: Reanim = _subject.duplicate(
		DUPLICATE_SCRIPTS | _pick([0, DUPLICATE_USE_INSTANTIATION])
	)
	_subject.free()
	_subject = copy
	_listen_to(copy)
	add_child(copy)


func _reparent() -> void:
	if _subject.get_parent():
		_subject.get_parent().remove_child(_subject)
	if _random.randf() < 0.7:
		var parent := Node2D.new()
		add_child(parent)
		parent.add_child(_subject)
