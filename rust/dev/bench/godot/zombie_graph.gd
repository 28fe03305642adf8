extends "horde.gd"
## Zombies on a graph of three states: ours, or a stock state machine. A tenth are eating.

## Of each zombie, if they change state at all.
const FRAMES_BETWEEN_CHANGES := 300

var _machine: AnimationNodeStateMachine
## Each takes the name of a state.
var _switches: Array[Callable]


func _process(_delta: float) -> void:
	if given("changing") == "true":
		var frame := Engine.get_process_frames()
		var state := (
			&"eat" if frame % (2 * FRAMES_BETWEEN_CHANGES) < FRAMES_BETWEEN_CHANGES else &"walk"
		)
		for index in range(
			frame % FRAMES_BETWEEN_CHANGES, _switches.size(), FRAMES_BETWEEN_CHANGES
		):
			_switches[index].call(state)


func _clear() -> void:
	super()
	_switches.clear()


func _start(character: Node) -> void:
	var zombie: Reanim = character if character is Reanim else character.character
	zombie.look = given("look")
	if character.has_method("send"):
		_switches.append(character.send)
		character.advance(randf() * 4)
	else:
		var tree := AnimationTree.new()
		tree.tree_root = _machine if _machine else _wire()
		tree.anim_player = "../AnimationPlayer"
		character.add_child(tree)
		var playback: AnimationNodeStateMachinePlayback = tree.get("parameters/playback")
		playback.start(_clip_of(character))
		_switches.append(playback.travel)
	if _switches.size() % 10 == 0:
		_switches[-1].call(&"eat")


func _wire() -> AnimationNodeStateMachine:
	_machine = AnimationNodeStateMachine.new()
	for clip: StringName in [&"walk", &"eat", &"death"]:
		var state := AnimationNodeAnimation.new()
		state.animation = clip
		_machine.add_node(clip, state)
	for ends: Array in [["walk", "eat"], ["eat", "walk"], ["walk", "death"], ["eat", "death"]]:
		var transition := AnimationNodeStateMachineTransition.new()
		transition.xfade_time = 0.2
		_machine.add_transition(ends[0], ends[1], transition)
	return _machine
