extends "case.gd"
## The model's root has a scale of 2, so it walks round a circle of radius 2.

var _graph: ReanimBehavior
var _body: Node3D


func _ready() -> void:
	_graph = spawn("res://model.behavior")
	_graph.manual = true
	_body = _graph as Node


func test_a_turning_clip_walks_its_circle_in_steps_of_any_size() -> void:
	for steps: int in [1, 7, 90]:
		_body.transform = Transform3D()
		_body.rotate_y(_graph.take_ground_turn())
		for step in steps:
			_graph.advance(3.0 / steps)
			if step % 2:
				_body.rotate_y(_graph.take_ground_turn())
			_body.position += _graph.take_ground_motion()
			_body.rotate_y(_graph.take_ground_turn())
		near(_body.position, Vector3(-2, 0, 2), "after %d steps" % steps)
		near(_body.rotation.y, -PI / 2)
		near(_angle("root"), 0.0, "the pose")


func test_a_game_that_takes_no_turn_gets_the_clip_s_own_way() -> void:
	_graph.advance(2)
	near(_graph.take_ground_motion(), Vector3(-4, 0, -4))


func test_an_additive_layer_adds_its_change_or_its_whole_pose() -> void:
	_graph.set_variable("nod", 0.5)
	_graph.advance(0.5)
	near(_angle("head"), 0.5 + 0.5 * PI / 4)
	_graph.set_variable("nod", 0)
	_graph.set_variable("lean", 1)
	for step in 4:
		_graph.advance(0.125)
	near(_angle("head"), 0.5 + 0.1 + PI / 4)


func _angle(bone: String) -> float:
	var skeleton: Skeleton3D = _graph.character.get_node("Skeleton")
	return skeleton.get_bone_pose_rotation(skeleton.find_bone(bone)).get_angle()
