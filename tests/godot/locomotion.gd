extends "case.gd"

## Direction, speed, and the weights that Skyrim's graph gives.
const TABLE := [
	[0, 0, {"walk_forward": 1}],
	[0.1, 82.4541, {"walk_forward": 0.2, "walk_forward_right": 0.8}],
	[
		0.0625,
		200,
		{
			"walk_forward": 0.3578,
			"run_forward": 0.1422,
			"walk_forward_right": 0.3578,
			"run_forward_right": 0.1422,
		},
	],
	[0.5, 150, {"walk_backward": 0.6141, "run_backward": 0.3859}],
	[0.95, 350.987, {"run_forward_left": 0.4, "run_forward": 0.6}],
	[0, 5000, {"run_forward": 1}],
]

var _walker: ReanimBehavior
var _skeleton: Skeleton3D


## Gives each clip a track that moves a probe of its own to x = 1, and y = its phase.
func _ready() -> void:
	_walker = load("res://locomotion/walker.behavior").instantiate()
	_walker.manual = true
	_skeleton = _walker.find_children("", "Skeleton3D", true, false)[0]
	var player: AnimationPlayer = _walker.character.get_node("AnimationPlayer")
	for clip in player.get_animation_list():
		var probe := Node3D.new()
		probe.name = clip
		_walker.character.add_child(probe)
		var animation := player.get_animation(clip)
		if animation.find_track(clip, Animation.TYPE_POSITION_3D) < 0:
			var track := animation.add_track(Animation.TYPE_POSITION_3D)
			animation.track_set_path(track, clip)
			animation.position_track_insert_key(track, 0, Vector3(1, 0, 0))
			animation.position_track_insert_key(track, animation.length - 0.0001, Vector3(1, 1, 0))
	add_child(_walker)


func test_the_weights_table_holds_in_the_pose() -> void:
	for row: Array in TABLE:
		_go(row[0], row[1])
		for clip in _walker.character.get_node("AnimationPlayer").get_animation_list():
			near(_probe(clip).x, row[2].get(clip, 0.0), "%s at %s" % [clip, row.slice(0, 2)], 0.001)


func test_blended_clips_stay_in_phase_for_10000_frames() -> void:
	_go(0.06, 200)
	var apart := 0.0
	for frame in 10000:
		_walker.set_variable("speed", 220 + 60 * sin(frame / 50.0))
		_walker.advance(1 / 60.0)
		var walk := _probe("walk_forward")
		var run := _probe("run_forward_right")
		if walk.y / walk.x < 0.99 and run.y / run.x < 0.99:
			apart = maxf(apart, absf(walk.y / walk.x - run.y / run.x))
	check(apart < 0.001, "the phases are %s apart" % apart)


func test_a_planted_foot_stays_put_at_any_speed_in_any_direction() -> void:
	var worst := 0.0
	for takes_ground: bool in [false, true]:
		for speed: float in [10.0, 50.0, 82.0, 140.0, 200.0, 280.0, 351.0]:
			for step in 37:
				worst = maxf(worst, _slide(step / 37.0, speed, takes_ground))
	report("slide", worst)
	check(worst < 0.02, "a foot slides %s of the distance" % worst)


func test_a_reversal_and_interrupted_fades_do_not_pop() -> void:
	_go(0.25, 200)
	for change: Variant in [0.75, "move_stop", "move_start", "jump", 0.25]:
		var before := _pose()
		if change is String:
			_walker.send(change)
		else:
			_walker.set_variable("direction", change)
		_walker.advance(0)
		for bone in before.size():
			near(_pose()[bone], before[bone], "across %s" % change, 0.05)
		_walker.advance(0.05)
		equal(_probe("walk_backward").x, 0.0, "the way between right and left")


func test_the_hand_holds_while_the_body_jumps() -> void:
	_walker.set_variable("holding", 1)
	_walker.send("jump")
	_walker.advance(0.35)
	near(_bone("body").y, 52 + 70, "the body", 1)
	near(_bone("hand_right") - _bone("body"), Vector3(24, 14, -30), "the hand")
	near(_bone("lantern"), _bone("hand_right"), "its child")
	near(_bone("hand_left").y - _bone("body").y, 35, "the other hand", 1)


## While the left foot is down, as a part of the distance covered.
func _slide(direction: float, speed: float, takes_ground: bool) -> float:
	_go(direction, speed)
	var body := _walker as Node as Node3D
	var velocity := Vector3.FORWARD.rotated(Vector3.UP, -direction * TAU) * speed
	var step := 2 / speed
	while _phase() < 0.03 or _phase() > 0.07:
		_walker.advance(step)
	if takes_ground:
		_walker.take_ground_motion()
	var start := [_bone("foot_left"), body.position]
	while _phase() < 0.28:
		_walker.advance(step)
		body.position += _walker.take_ground_motion() if takes_ground else velocity * step
	var slide := _bone("foot_left").distance_to(start[0]) / body.position.distance_to(start[1])
	body.position = Vector3.ZERO
	return slide


func _phase() -> float:
	var probe := _probe(_walker.get_weights().keys()[0])
	return probe.y / probe.x


func _go(direction: float, speed: float) -> void:
	_walker.set_variable("direction", direction)
	_walker.set_variable("speed", speed)
	_walker.send("move_start")
	_walker.advance(0.5)


func _probe(clip: String) -> Vector3:
	return _walker.character.get_node(clip).position


func _bone(bone: String) -> Vector3:
	return _skeleton.to_global(_skeleton.get_bone_global_pose(_skeleton.find_bone(bone)).origin)


func _pose() -> Array:
	return ["body", "hand_left", "foot_left", "foot_right"].map(_bone)
