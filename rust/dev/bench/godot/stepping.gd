extends "horde.gd"

var _stepped: Array[Node]


func _process(delta: float) -> void:
	for node in _stepped:
		node.advance(delta)


func _clear() -> void:
	_stepped.clear()
	super()


func _start(character: Node) -> void:
	super(character)
	if character.has_method("play"):
		character.manual = true
		_stepped.append(character)
	else:
		var player: AnimationPlayer = character.get_node("AnimationPlayer")
		player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
		_stepped.append(player)
