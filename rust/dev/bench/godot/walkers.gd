extends "timing.gd"

const WALKER := "res://locomotion/walker.behavior"

## Each takes a direction and a speed.
var _steer: Array[Callable]


func _process(_delta: float) -> void:
	if given("changing") == "true":
		_steer_all()


func _steer_all() -> void:
	var time := Engine.get_process_frames() / 600.0
	for index in _steer.size():
		_steer[index].call(fposmod(time + index / 37.0, 1), 200 + 100 * sin(time + index))


func test_walkers() -> void:
	var empty := await frame_milliseconds()
	var sample: Node = load(WALKER).instantiate()
	var graph: Resource = sample.get_meta("_behavior")
	sample.free()
	var compass: Dictionary = graph.nodes.filter(_is_compass)[0]
	var wiring := _wire(graph, compass)
	for index in 100:
		_steer.append(_add_stock(graph, wiring) if given("stock") == "true" else _add_ours())
	_steer_all()
	await frames(30)
	await report_frame(empty)


func _is_compass(node: Dictionary) -> bool:
	return node.kind == "blend" and node.children.size() == 8


## A game's skeleton has far more bones than the demo's, each turned by every clip.
func _spawn_with_bones(path: String) -> Node:
	var node: Node = load(path).instantiate()
	var skeleton: Skeleton3D = node.find_children("", "Skeleton3D", true, false)[0]
	var player: AnimationPlayer = node.find_children("", "AnimationPlayer", true, false)[0]
	for bone in range(skeleton.get_bone_count(), int(given("bones"))):
		skeleton.set_bone_parent(skeleton.add_bone("extra%d" % bone), 1)
		var track_path := "%s:extra%d" % [player.get_parent().get_path_to(skeleton), bone]
		for clip in player.get_animation_list() if _steer.is_empty() else PackedStringArray():
			var animation := player.get_animation(clip)
			var track := animation.add_track(Animation.TYPE_ROTATION_3D)
			animation.track_set_path(track, track_path)
			for key in 16:
				var turn := Quaternion(Vector3.RIGHT, sin(key + bone))
				animation.rotation_track_insert_key(track, animation.length * key / 16, turn)
	add_child(node)
	return node


func _add_ours() -> Callable:
	var walker: ReanimBehavior = _spawn_with_bones(WALKER)
	walker.send("move_start")
	return func(direction: float, speed: float) -> void:
		walker.set_variable(&"direction", direction)
		walker.set_variable(&"speed", speed)


## Clips stretched to one length under synced blend spaces, as Godot's manual advises.
func _wire(graph: Resource, node: Dictionary) -> AnimationRootNode:
	if node.kind == "clip":
		var clip := AnimationNodeAnimation.new()
		clip.animation = node.clip
		clip.use_custom_timeline = true
		clip.stretch_time_scale = true
		clip.loop_mode = Animation.LOOP_LINEAR
		return clip
	var space := AnimationNodeBlendSpace1D.new()
	space.sync = true
	for index in node.children.size():
		space.add_blend_point(
			_wire(graph, graph.nodes[node.children[index]]), node.positions[index]
		)
	return space


func _add_stock(graph: Resource, wiring: AnimationRootNode) -> Callable:
	var tree := AnimationTree.new()
	tree.tree_root = wiring
	tree.anim_player = "../AnimationPlayer"
	tree.root_motion_track = graph.root_motion_track
	_spawn_with_bones("res://art/walker.glb").add_child(tree)
	var speeds := range(8).map(
		func(way: int) -> StringName: return "parameters/%d/blend_position" % way
	)
	return func(direction: float, speed: float) -> void:
		tree.set(&"parameters/blend_position", direction * 0.875)
		for parameter: StringName in speeds:
			tree.set(parameter, speed)
