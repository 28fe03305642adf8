extends "horde.gd"


func _start(character: Node) -> void:
	_start_player(character)
