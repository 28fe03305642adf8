extends "horde.gd"


func _start(character: Node) -> void:
	super(character)
	character.hide()
