extends "horde.gd"


func _start(character: Node) -> void:
	super(character)
	if character.has_method("attach"):
		character.attach(Sprite2D.new(), "Zombie_body")
	else:
		character.find_child("Zombie_body").add_child(Sprite2D.new())
